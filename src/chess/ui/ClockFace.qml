import QtQuick
import Parlor.Chess
import Parlor.Kit

// One side's clock: lit on its turn, and in bold on red when time is low.
Rectangle {
    id: face

    required property LiveMatch match
    required property int side
    readonly property int milliseconds: match.millisecondsLeft[side]
    readonly property bool low: match.lowOnTime[side]
    readonly property bool lit: match.turn === side && (!match.over || match.ending === Chess.OutOfTime)
    readonly property string text: milliseconds < 9900 ? Format.tenths(Math.ceil(milliseconds / 100) / 10)
                                                       : Format.clock(Math.ceil(milliseconds / 1000))

    objectName: side === Chess.White ? "whiteClock" : "blackClock"
    implicitWidth: Math.max(Tokens.dp(Tokens.compact ? 52 : 84), digits.implicitWidth + 2 * Tokens.gap)
    implicitHeight: Tokens.dp(Tokens.compact ? 24 : 36)
    color: !lit ? Tokens.raised : low ? Tokens.roseFill : Tokens.text
    Accessible.role: Accessible.StaticText
    Accessible.name: (side === Chess.White ? qsTr("white’s clock, %1") : qsTr("black’s clock, %1")).arg(text)

    Label {
        id: digits

        anchors.centerIn: parent
        text: face.text
        color: face.lit && !face.low ? Tokens.ink : Tokens.text
        font.pixelSize: Tokens.dp(Tokens.compact ? 15 : 22)
        font.weight: face.low ? Font.Bold : Font.Normal
        Accessible.ignored: true
    }
}
