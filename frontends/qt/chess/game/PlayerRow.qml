import QtQuick
import QtQuick.Layouts
import Parlor.Kit
import Parlor.Views

// One side of the match: its portrait or its shield, who plays it or what they say, and any children at the far end.
RowLayout {
    id: row

    required property ChessPlayerView player
    property bool showsLevel: true
    readonly property bool thinking: player.thinking
    readonly property bool speaking: player.remark !== ""
    readonly property bool lit: player.lit
    // Beside a clock there is no room for the chip.
    readonly property bool crowded: player.clock.present && !Tokens.wide
    readonly property int shieldHeight: Tokens.dp(Tokens.compact ? 24 : 36)

    spacing: Tokens.dp(Tokens.compact ? 6 : 12)

    Item {
        visible: row.player.portrait !== ""
        implicitWidth: Tokens.dp(Tokens.compact ? 24 : Tokens.wide ? 64 : 48)
        implicitHeight: implicitWidth

        Art {
            anchors.fill: parent
            name: row.player.portrait
        }
    }
    Item {
        visible: row.player.portrait === ""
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
    Rectangle {
        visible: row.speaking
        color: Tokens.tileFace
        Layout.fillWidth: true
        Layout.preferredWidth: 1
        Layout.preferredHeight: Tokens.dp(Tokens.compact ? 28 : 40)

        Rectangle {
            x: -width / 2
            anchors.verticalCenter: parent.verticalCenter
            width: Tokens.gap
            height: width
            rotation: 45
            color: parent.color
        }
        Paragraph {
            objectName: row.speaking ? "opponentRemark" : ""
            anchors.fill: parent
            anchors.leftMargin: Tokens.gap
            anchors.rightMargin: Tokens.tight
            text: row.player.remark
            color: Tokens.ink
            font.pixelSize: Tokens.dp(Tokens.compact ? 10 : 14)
            lineHeight: 1
            verticalAlignment: Text.AlignVCenter
        }
    }
    Heading {
        objectName: row.player.key
        visible: !row.speaking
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
        visible: text !== "" && row.showsLevel && !row.crowded && !row.speaking
        text: row.player.level
    }
}
