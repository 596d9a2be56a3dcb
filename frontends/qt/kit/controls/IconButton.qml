import QtQuick

// A button that shows an icon. `text` is its name for screen readers.
Pressable {
    id: button

    property string art: control?.icon ?? ""

    contentItem: Item {
        Art {
            anchors.centerIn: parent
            width: Tokens.icon
            height: Tokens.icon
            name: button.art
        }
    }
}
