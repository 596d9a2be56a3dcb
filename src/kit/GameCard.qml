import QtQuick

// A game's block in the launcher: its children are the picture, `text` its name, and `status` what is
// in progress.
Pressable {
    id: card

    property string status
    property color statusColor: Tokens.text
    // The game's first page, loaded only when it is wanted, and the properties that it needs.
    property url entry
    // A page to show first, which takes the same properties and leads on to `entry`.
    property url intro: entry
    property var entryProperties: ({})
    readonly property int inset: Math.round(Math.min(width * 0.055, height * 0.08))

    clip: true
    Accessible.description: status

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
            text: card.status
            color: card.statusColor
            font.weight: Font.DemiBold
            font.pixelSize: Tokens.dp(Tokens.compact ? 12 : Tokens.wide ? 18 : 14)
            elide: Text.ElideRight
            Accessible.ignored: true
        }
    }
}
