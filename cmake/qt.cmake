# Qt, and the shape of a QML module.
