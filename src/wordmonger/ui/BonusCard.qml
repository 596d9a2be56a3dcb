import QtQuick
import QtQuick.Layouts
import Parlor.Kit
import Parlor.WordMonger

// The bonus word and its meaning, or how long until the next.
Card {
    id: card

    required property Run run
    readonly property string word: run.readouts.bonusWord
    readonly property string seconds: run.readouts.relaxed ? "" : qsTr("%1 s").arg(run.readouts.bonusSeconds)
    // With no room for the meaning, a tap asks for it.
    readonly property bool brief: Tokens.compact

    signal asked(string word)

    objectName: "bonusCard"
    edge: word === "" ? Tokens.line : Tokens.amber
    padding: Tokens.dp(Tokens.compact ? 6 : 12)
    height: Tokens.dp(Tokens.compact ? 22 : Tokens.wide ? 80 : 60)
    Accessible.role: Accessible.Grouping
    Accessible.name: qsTr("bonus word")
    Accessible.description: meaning.text

    RowLayout {
        spacing: Tokens.margin

        MouseArea {
            parent: card
            anchors.fill: parent
            enabled: card.word !== ""
            onClicked: card.asked(card.word)
        }
        GridLayout {
            columns: Tokens.compact ? 2 : 1
            rowSpacing: -Tokens.hairline
            columnSpacing: Tokens.gap

            Caption {
                text: card.brief ? qsTr("bonus ×4") : card.word === "" || card.seconds === "" ? qsTr("bonus word ×4")
                    : qsTr("bonus ×4") + " · " + card.seconds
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
        // The text's size follows its width, so it is kept from the layout that sets that width.
        Item {
            visible: card.word !== "" && !card.brief
            Layout.fillWidth: true
            Layout.fillHeight: true

            Definition {
                id: meaning

                anchors.verticalCenter: parent.verticalCenter
                width: parent.width
                word: card.word
                maximumLineCount: 3
                lineHeight: 0.9
                horizontalAlignment: Text.AlignRight
            }
        }
        Caption {
            visible: !meaning.visible
            text: card.word !== "" ? card.seconds
                : card.run.readouts.rushSeconds > 0 ? qsTr("none in a rush")
                : qsTr("next in %1 s").arg(card.run.readouts.bonusSeconds)
            horizontalAlignment: Text.AlignRight
            Layout.fillWidth: true
        }
    }
}
