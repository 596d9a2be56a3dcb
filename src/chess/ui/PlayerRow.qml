import QtQuick
import QtQuick.Layouts
import Parlor.Chess
import Parlor.Kit

// One side of the match: its shield, lit on its turn, who plays it, and any children at the far end.
RowLayout {
    id: row

    required property Table table
    required property int side
    property bool showsLevel: true
    readonly property LiveMatch match: table.match
    readonly property Words words: Words {}
    readonly property bool computer: !match.twoPlayer && side !== match.player
    readonly property bool thinking: computer && table.thinking
    readonly property bool lit: side === (match.over ? match.winner : match.turn)
    // Beside a clock there is no room for the chip, so the caption names the opponent.
    readonly property bool crowded: match.timed && !Tokens.wide
    readonly property string name: match.engine || (crowded ? words.level(match.level) : qsTr("computer"))
    readonly property int shieldHeight: Tokens.dp(Tokens.compact ? 24 : 36)

    function caption(): string {
        if (match.over && match.winner === Chess.NoSide && side === match.player)
            return qsTr("draw")
        if (computer)
            return thinking ? qsTr("thinking…") : match.over && lit ? qsTr("computer wins") : name
        if (match.twoPlayer)
            return !lit ? words.side(side) : match.over ? words.wins(side) : words.toMove(side)
        return !lit ? qsTr("you") : match.over ? qsTr("you win") : qsTr("your move")
    }

    spacing: Tokens.dp(Tokens.compact ? 6 : 12)

    Item {
        implicitWidth: Math.round(row.shieldHeight * 28 / 36)
        implicitHeight: row.shieldHeight

        Art {
            anchors.fill: parent
            source: "art/shield-off.svg"
        }
        Art {
            anchors.fill: parent
            source: !row.match.twoPlayer ? "art/shield-on.svg"
                  : row.side === Chess.White ? "art/shield-white.svg" : "art/shield-black.svg"
            opacity: row.lit ? 1 : 0

            Behavior on opacity { Ease {} }
        }
    }
    Heading {
        objectName: row.side === Chess.White ? "whiteCaption" : "blackCaption"
        text: row.caption()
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
        visible: row.computer && row.showsLevel && !row.crowded
        text: row.words.level(row.match.level)
    }
}
