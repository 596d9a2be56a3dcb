import QtQuick
import QtQuick.Layouts
import Parlor.Kit
import Parlor.Views

// One side of the match: its shield, lit on its turn, who plays it, and any children at the far end.
RowLayout {
    id: row

    required property ChessPlayerView player
    property bool showsLevel: true
    readonly property bool thinking: player.thinking
    readonly property bool lit: player.lit
    // Beside a clock there is no room for the chip.
    readonly property bool crowded: player.clock.present && !Tokens.wide
    readonly property int shieldHeight: Tokens.dp(Tokens.compact ? 24 : 36)

    spacing: Tokens.dp(Tokens.compact ? 6 : 12)

    Item {
        implicitWidth: Math.round(row.shieldHeight * 28 / 36)
        implicitHeight: row.shieldHeight

        Art {
            anchors.fill: parent
            name: "chess/shield-off"
        }
        Art {
            anchors.fill: parent
            name: row.player.shield
            opacity: row.lit ? 1 : 0

            Behavior on opacity { Ease {} }
        }
    }
    Heading {
        objectName: row.player.key
        text: row.crowded ? row.player.shortCaption : row.player.caption
        color: row.lit ? Tokens.text : Tokens.secondaryText
        font.pixelSize: Tokens.leadSize
        font.weight: row.lit && !row.thinking ? Font.DemiBold : Font.Light
        elide: Text.ElideRight
        Layout.fillWidth: true
        Layout.preferredWidth: 1
        Accessible.role: Accessible.StaticText
    }
    Row {
        visible: row.thinking
        spacing: Tokens.hairline

        Torch { height: row.shieldHeight; restless: true }
        Torch { height: row.shieldHeight; restless: true; offset: 0.37 }
    }
    Chip {
        objectName: "levelChip"
        visible: text !== "" && row.showsLevel && !row.crowded
        text: row.player.level
    }
}
