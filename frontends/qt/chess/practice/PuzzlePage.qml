import QtQuick
import QtQuick.Layouts
import Parlor.Host
import Parlor.Kit
import Parlor.Views

// One puzzle of a round of practice.
Page {
    id: page

    required property PuzzlePageView view

    objectName: "practicePage"
    Keys.onPressed: event => {
        if (board.startTyping(event.text, event.modifiers))
            event.accepted = true
    }

    Connections {
        target: page.view

        function onAnimated(effect: View): void {
            if (effect as PuzzleMovedOnView && !board.typing) {
                const next = page.view.asking ? board : buttons.onward
                next.forceActiveFocus()
            }
        }
    }
    StudyPanel {
        id: panel

        gap: gap
        leastHeight: Tokens.dp(Tokens.compact ? 216 : 320)
        metal: page.view.board.metal

        PageHeader {
            page: page
            Layout.fillHeight: false
            Layout.leftMargin: Tokens.compact ? Tokens.gap : 0
            Layout.rightMargin: Layout.leftMargin

            Label {
                objectName: "puzzleNumber"
                text: page.view.number
                color: Tokens.secondaryText
            }
        }
        Meter {
            visible: !Tokens.compact
            value: page.view.done
            Layout.fillWidth: true
            Layout.bottomMargin: Tokens.gap
        }
        Item {
            id: gap

            visible: !Tokens.wide
            implicitHeight: panel.gapHeight
        }
        PuzzleSide {
            visible: Tokens.wide && !Tokens.compact
            view: page.view
            Layout.bottomMargin: Tokens.margin
        }
        CoachCard {
            remark: page.view.remark
            lines: Tokens.wide && !Tokens.compact ? 6 : 4
            textSize: Tokens.dp(Tokens.compact ? 12 : Tokens.wide ? 17 : 15)
        }
        PuzzleMastery {
            view: page.view.mastery
        }
        Item {
            Layout.fillWidth: true
            Layout.fillHeight: true

            // Not a layout: in Qt 6.4 one may not arrange a row that was hidden when the page was made.
            Column {
                anchors.bottom: parent.bottom
                anchors.bottomMargin: Tokens.gap
                width: parent.width
                visible: height + Tokens.gap <= parent.height
                spacing: Tokens.section

                ProgressBlock { objectName: "mining"; width: parent.width; view: page.view.search; visible: view.present }
                PuzzleFigures { width: parent.width; figures: page.view.figures; visible: Tokens.wide || !page.view.search.present }
            }
        }
        Item {
            implicitHeight: Tokens.target
            Layout.fillWidth: true

            PuzzleButtons {
                id: buttons

                anchors.fill: parent
                visible: !board.typing
                view: page.view
            }
            MoveEntry {
                anchors.fill: parent
                view: page.view.entry
            }
        }
    }
    PlayBoard {
        id: board

        x: panel.boardX
        y: panel.boardY
        squareSize: panel.squareSize
        focus: true
        view: page.view.board
        screen: page.view
        entry: page.view.entry
    }
}
