import QtQuick

// A button that shows one of the kit's icons. `text` is its name for screen readers.
Pressable {
    id: control

    required property string glyph

    contentItem: Item {
        Art {
            anchors.centerIn: parent
            width: Tokens.icon
            height: Tokens.icon
            source: "art/" + control.glyph + ".svg"
        }
    }
}
