import QtQuick
import QtQuick.Layouts
import Parlor.Kit
import Parlor.WordMonger

// The bonus word, or how long until the next.
Card {
    id: card

    required property Run run
    readonly property string word: run.readouts.bonusWord

    edge: word === "" ? Tokens.line : Tokens.amber
    padding: Tokens.dp(Tokens.compact ? 6 : 12)
    height: Tokens.dp(Tokens.compact ? 22 : Tokens.wide ? 72 : 52)

    RowLayout {
        GridLayout {
            columns: Tokens.compact ? 2 : 1
            rowSpacing: -Tokens.hairline
            columnSpacing: Tokens.gap

            Caption {
                text: Tokens.compact ? qsTr("bonus ×4") : qsTr("bonus word ×4")
                color: card.word === "" ? Tokens.secondaryText : Tokens.amber
                font.weight: Font.DemiBold
            }
            SlidingText {
                objectName: "bonusWord"
                visible: text !== ""
                text: card.word
                font.pixelSize: Tokens.dp(Tokens.compact ? 13 : Tokens.wide ? 26 : 18)
                font.weight: Font.Bold
                font.capitalization: Font.AllUppercase
                font.letterSpacing: Tokens.dp(Tokens.compact ? 2 : 3)
            }
        }
        Caption {
            text: card.word !== "" ? (card.run.readouts.relaxed ? "" : qsTr("%1 s").arg(card.run.readouts.bonusSeconds))
                : card.run.readouts.rushSeconds > 0 ? qsTr("none in a rush")
                : qsTr("next in %1 s").arg(card.run.readouts.bonusSeconds)
            horizontalAlignment: Text.AlignRight
            Layout.fillWidth: true
        }
    }
}
