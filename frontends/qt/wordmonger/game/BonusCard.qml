import QtQuick
import QtQuick.Layouts
import Parlor.Host
import Parlor.Kit
import Parlor.Views

// The bonus word and its meaning, or how long until the next.
Card {
    id: card

    required property BonusCardView view
    readonly property string word: view.word
    // With no room for the meaning, a tap asks for it.
    readonly property bool brief: Tokens.compact

    objectName: view.key
    edge: word === "" ? Tokens.line : Tokens.amber
    padding: Tokens.dp(Tokens.compact ? 6 : 12)
    height: Tokens.dp(Tokens.compact ? 22 : Tokens.wide ? 80 : 60)
    Accessible.role: Accessible.Grouping
    Accessible.name: view.spoken
    Accessible.description: view.meaning

    RowLayout {
        spacing: Tokens.margin

        MouseArea {
            parent: card
            anchors.fill: parent
            enabled: card.word !== ""
            onClicked: App.press(card.view.key)
        }
        GridLayout {
            columns: Tokens.compact ? 2 : 1
            rowSpacing: -Tokens.hairline
            columnSpacing: Tokens.gap

            Caption {
                text: card.brief ? card.view.shortCaption : card.view.caption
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

            Caption {
                id: meaning

                anchors.verticalCenter: parent.verticalCenter
                width: parent.width
                text: card.view.meaning
                wrapMode: Text.Wrap
                maximumLineCount: 3
                lineHeight: 0.9
                horizontalAlignment: Text.AlignRight
            }
        }
        Caption {
            visible: !meaning.visible
            text: card.view.timing
            horizontalAlignment: Text.AlignRight
            Layout.fillWidth: true
        }
    }
}
