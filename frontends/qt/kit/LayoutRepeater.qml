import QtQuick

// A Repeater for use directly in a layout. Until its next frame, a layout of Qt 6.4 keeps pointers to the items
// that a new model has replaced, and crashes if it is resized after they are freed. A hidden one has no next frame.
Repeater {
    onModelChanged: parent?.ensurePolished()
    onCountChanged: parent?.ensurePolished()
}
