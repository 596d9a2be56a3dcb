pragma ComponentBehavior: Bound
import QtQuick
import Parlor.Kit

Rule {
    id: rule

    heading: qsTr("keyboard")
    paragraphs: [
        qsTr("The arrows move the cursor. Space starts a word, the arrows stretch it, and Enter plays it."),
        qsTr("Shift and an arrow slide the tile under the cursor. Escape drops the word, or pauses."),
        qsTr("With a screen reader, R reads the row, C the column and S the status.")
    ]

    RuleTiles { row: 0.7; letters: "KEYSO"; selection: "xxxx" }
    Rectangle {
        x: 3 * rule.pitch
        y: Math.round(0.7 * rule.pitch)
        width: Math.round(rule.pitch * 0.95)
        height: width
        color: Tokens.clear
        border.color: Tokens.text
        border.width: Math.max(Tokens.hairline, rule.pitch / 16)
    }
    Repeater {
        model: [qsTr("Shift"), qsTr("Space"), qsTr("Enter")]

        TileFace {
            id: cap

            required property int index
            required property string modelData

            x: Math.round(index * rule.pitch * 1.7)
            y: Math.round(2.3 * rule.pitch)
            width: Math.round(rule.pitch * 1.55)
            height: rule.pitch
            color: Tokens.line
            edge: Tokens.raised

            Label {
                anchors.fill: parent
                anchors.margins: Tokens.hairline
                text: cap.modelData
                font.pixelSize: Math.round(rule.pitch * 0.36)
                fontSizeMode: Text.HorizontalFit
                minimumPixelSize: Tokens.gap
                horizontalAlignment: Text.AlignHCenter
                verticalAlignment: Text.AlignVCenter
                Accessible.ignored: true
            }
        }
    }
}
