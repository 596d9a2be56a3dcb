import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Parlor.Chess
import Parlor.Kit
import Parlor.Platform
import Parlor.WordMonger

Page {
    id: page

    required property Settings settings
    required property WordMonger wordMonger
    required property ChessGame chess

    function openAtOnce(game: string): void {
        for (let index = 0; index < cards.children.length; ++index) {
            const card = cards.children[index] as GameCard
            if (card.objectName === game)
                stack.push(card.entry, card.entryProperties, T.StackView.Immediate)
        }
    }

    // Leaves whatever is open, which saves itself, for the list of a file's games.
    function openGames(): void {
        stack.pop(null, T.StackView.Immediate)
        openAtOnce("chess")
        stack.push(chessCard.openPage, chessCard.entryProperties, T.StackView.Immediate)
    }

    function play(card: GameCard): void {
        if (current)
            stack.push(card.intro, card.entryProperties)
    }

    objectName: "launcher"
    title: "parlor"
    scheme: Tokens.Rose
    closesOnBack: false

    ColumnLayout {
        readonly property int side: Tokens.dp(Tokens.compact ? 12 : Tokens.wide ? 64 : 20)

        anchors.fill: parent
        anchors.leftMargin: side
        anchors.rightMargin: side
        anchors.topMargin: Tokens.compact ? 0 : Tokens.section
        anchors.bottomMargin: Tokens.compact ? Tokens.tight : Tokens.section
        spacing: Tokens.compact ? Tokens.tight : Tokens.margin

        Heading {
            text: page.title
            font.pixelSize: Tokens.displaySize
            Layout.leftMargin: -Tokens.tight
        }
        Grid {
            id: cards

            readonly property int cardWidth: Tokens.wide ? (width - spacing) / 2 : width
            readonly property int cardHeight: Tokens.wide ? height : (height - spacing) / 2

            columns: Tokens.wide ? 2 : 1
            spacing: Tokens.dp(Tokens.compact ? 8 : Tokens.wide ? 16 : 12)
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.preferredWidth: 0
            Layout.preferredHeight: 0

            WordMongerCard {
                id: wordMongerCard

                game: page.wordMonger
                focus: true
                width: cards.cardWidth
                height: cards.cardHeight
                onClicked: page.play(wordMongerCard)
            }
            ChessCard {
                id: chessCard

                game: page.chess
                width: cards.cardWidth
                height: cards.cardHeight
                onClicked: page.play(chessCard)
            }
        }
        Row {
            spacing: Tokens.gap
            Layout.leftMargin: -Tokens.gap

            MenuLink {
                objectName: "options"
                text: qsTr("options")
                size: Tokens.dp(Tokens.compact ? 18 : 22)
                onClicked: page.open(optionsPage, { settings: page.settings })
            }
            MenuLink {
                objectName: "about"
                text: qsTr("about")
                size: Tokens.dp(Tokens.compact ? 18 : 22)
                onClicked: page.open(aboutPage, {})
            }
        }
    }
    Component {
        id: optionsPage

        OptionsPage {}
    }
    Component {
        id: aboutPage

        AboutPage {}
    }
}
