import QtQuick
import Parlor.Kit
import Parlor.Views

// One side of the match: its portrait or its shield, who plays it, its clock and any children, and its jail. What it says
// lies over the top of the row.
Item {
    id: row

    default property alias extras: details.data
    required property ChessPlayerView player
    required property int jailHeight
    // Something else needs the room under the caption.
    property bool crowded: false
    property bool showsClock: true
    readonly property bool thinking: player.thinking
    readonly property bool lit: player.lit
    readonly property alias jail: jail

    Item {
        id: emblem

        readonly property int side: Math.min(row.height - Tokens.tight, Tokens.dp(88))

        y: Math.round(row.player.portrait === "" ? jail.y + (jail.height - height) / 2 : (row.height - height) / 2)
        width: row.player.portrait === "" ? Math.round(height * 28 / 36) : side
        height: row.player.portrait === "" ? Tokens.dp(Tokens.compact ? 24 : 40) : side

        Art {
            anchors.fill: parent
            name: row.player.portrait || "chess/shield-off"
        }

        Art {
            anchors.fill: parent
            visible: row.player.portrait === ""
            name: row.player.shield
            opacity: row.lit ? 1 : 0

            Behavior on opacity { Ease {} }
        }
    }

    Column {
        id: words
        x: emblem.width + Tokens.dp(Tokens.compact ? 5 : 10)
        y: jail.y + Math.round((jail.height - height) / 2)
        width: (torch.visible ? torch.x : jail.x) - x - Tokens.tight

        Heading {
            objectName: row.player.key
            width: words.width
            height: Math.round(font.pixelSize * 1.3)
            text: row.player.caption
            color: row.lit ? Tokens.text : Tokens.secondaryText
            font.pixelSize: Tokens.dp(Tokens.compact ? 14 : 20)
            font.weight: row.lit && !row.thinking ? Font.DemiBold : Font.Light
            minimumPixelSize: Tokens.dp(9)
            elide: Text.ElideRight
            Accessible.role: Accessible.StaticText
        }

        Row {
            id: details
            spacing: Tokens.tight

            ChessClock {
                visible: view.present && row.showsClock
                view: row.player.clock
            }

            Caption {
                objectName: "levelChip"
                width: words.width
                visible: text !== "" && !row.player.clock.present && !row.crowded
                text: row.player.level
            }
        }
    }

    Torch {
        id: torch
        x: jail.x - width - Tokens.tight
        y: jail.y + Math.round(jail.height * 0.1)
        height: Math.round(jail.height * 0.75)
        visible: !row.crowded
        restless: row.thinking
    }

    Jail {
        id: jail
        x: row.width - width
        y: row.height - height
        height: row.jailHeight
        player: row.player
    }

    Rectangle {
        x: words.x
        width: Math.min(row.width - x, remark.implicitWidth + 2 * Tokens.gap)
        height: Math.max(Tokens.dp(Tokens.compact ? 20 : 26), remark.height)
        visible: row.player.remark !== ""
        color: Tokens.tileFace

        Rectangle {
            x: -width / 2
            anchors.verticalCenter: parent.verticalCenter
            width: Tokens.gap
            height: width
            rotation: 45
            color: parent.color
        }

        Paragraph {
            id: remark
            objectName: parent.visible ? "opponentRemark" : ""
            x: Tokens.gap
            anchors.verticalCenter: parent.verticalCenter
            width: row.width - words.x - Tokens.gap - Tokens.tight
            text: row.player.remark
            color: Tokens.ink
            font.pixelSize: Tokens.dp(Tokens.compact ? 10 : 13)
            lineHeight: 0.9
        }
    }
}
