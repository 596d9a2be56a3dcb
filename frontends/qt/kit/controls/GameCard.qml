import QtQuick

// A game's block in the launcher: its children are the picture, under its name and what is in progress.
Pressable {
    id: card

    property color statusColor: Tokens.text
    readonly property int inset: Math.round(Math.min(width * 0.055, height * 0.08))

    clip: true

    Column {
        x: card.inset
        z: 1
        width: card.width - 2 * card.inset
        anchors.bottom: parent.bottom
        anchors.bottomMargin: card.inset

        Heading {
            width: parent.width
            text: card.text
            font.pixelSize: Tokens.dp(Tokens.compact ? 28 : Tokens.wide ? 56 : 40)
            Accessible.ignored: true
        }
        Label {
            width: parent.width
            text: card.control.detail
            color: card.statusColor
            font.weight: Font.DemiBold
            font.pixelSize: Tokens.dp(Tokens.compact ? 12 : Tokens.wide ? 18 : 14)
            elide: Text.ElideRight
            Accessible.ignored: true
        }
    }
}
