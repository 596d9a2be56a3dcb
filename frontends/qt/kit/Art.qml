import QtQuick

// An SVG drawn at exactly its size on screen. Give it a width and a height; animate its scale.
Image {
    // Its path in assets/art, without the ending: "chess/torch".
    property string name

    source: name === "" ? "" : "qrc:/art/" + name + ".svg"
    sourceSize.width: Math.max(1, Math.round(width))
    sourceSize.height: Math.max(1, Math.round(height))
    Accessible.ignored: true
}
