import QtQuick
import Parlor.Kit
import Parlor.Views

// One side's clock: lit on its turn, and in bold on red when time is low.
Rectangle {
    id: face

    required property ChessClockView view
    readonly property bool low: view.low
    readonly property bool lit: view.lit
    readonly property string text: view.reading.text

    objectName: view.reading.key
    implicitWidth: Math.max(Tokens.dp(Tokens.compact ? 44 : 62), digits.implicitWidth + 2 * Tokens.tight)
    implicitHeight: Tokens.dp(Tokens.compact ? 20 : 26)
    color: !lit ? Tokens.raised : low ? Tokens.roseFill : Tokens.text
    Accessible.role: Accessible.StaticText
    Accessible.name: view.reading.spoken

    Label {
        id: digits

        anchors.centerIn: parent
        text: face.text
        color: face.lit && !face.low ? Tokens.ink : Tokens.text
        font.pixelSize: Tokens.dp(Tokens.compact ? 14 : 20)
        font.weight: face.low ? Font.Bold : Font.Normal
        Accessible.ignored: true
    }
}
