import QtQuick
import QtQuick.Layouts
import Parlor.Chess
import Parlor.Kit

// The puzzle on the table.
FocusScope {
    id: view

    required property Page page
    required property Coach coach
    readonly property PuzzleTable table: coach.table
    readonly property BoardCommentary commentary: BoardCommentary { board: view.table.board; input: view.table.input; typing: entry.visible }

    // Says where the puzzle stands, and gives the keyboard to whatever comes next.
    function attend(): void {
        entry.visible = false
        if (table.stage === PuzzleTable.NoPuzzle || table.stage === PuzzleTable.Judging)
            return
        Feedback.announce(card.title)
        Feedback.announce(card.text)
        if (board.settled)
            Feedback.announce(progress.text)
        const next = board.asking ? board : buttons.onward
        next.forceActiveFocus()
    }

    Keys.onPressed: event => {
        if ((board.asking || board.missed) && /^[a-z0-9]$/i.test(event.text) && !(event.modifiers & Qt.AltModifier)) {
            table.retry()
            entry.open(event.text)
            event.accepted = true
        }
    }

    Connections {
        target: view.page.current ? view.table : null

        function onReached(): void {
            view.attend()
        }

        function onHappened(event: int): void {
            Feedback.announce(view.commentary.wordsForBoard(event))
            if (event === Chess.Refused || event === Chess.RefusedForCheck)
                board.refuse(event === Chess.RefusedForCheck)
        }
    }
    StudyPanel {
        id: panel

        gap: gap
        leastHeight: Tokens.dp(Tokens.compact ? 216 : 320)

        PageHeader {
            page: view.page
            Layout.fillHeight: false
            Layout.leftMargin: Tokens.compact ? Tokens.gap : 0
            Layout.rightMargin: Layout.leftMargin

            Label {
                objectName: "puzzleNumber"
                text: qsTr("%L1 of %L2", "a puzzle's place in the round").arg(view.table.number).arg(view.table.count) + (view.coach.miner.gamesLeft > 0 ? "+" : "")
                color: Tokens.secondaryText
            }
        }
        Meter {
            visible: !Tokens.compact
            value: (view.table.number - (board.settled ? 0 : 1)) / Math.max(1, view.table.count)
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
            side: board.shown.side ?? Chess.White
            Layout.bottomMargin: Tokens.margin
        }
        PuzzleCard {
            id: card

            table: view.table
        }
        PuzzleProgress {
            id: progress

            shown: view.table.shown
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

                MiningMeter { width: parent.width; miner: view.coach.miner; visible: miner.gamesLeft > 0 }
                ShelfFigures { width: parent.width; shelf: view.coach.shelf; visible: Tokens.wide || view.coach.miner.gamesLeft === 0 }
            }
        }
        Item {
            implicitHeight: Tokens.target
            Layout.fillWidth: true

            PuzzleButtons {
                id: buttons

                anchors.fill: parent
                visible: !entry.visible
                table: view.table
                onTypingChosen: entry.open("")
            }
            MoveEntry {
                id: entry

                anchors.fill: parent
                match: view.table
                onClosed: board.focus = true
            }
        }
    }
    PuzzleBoard {
        id: board

        x: panel.boardX
        y: panel.boardY
        squareSize: panel.squareSize
        focus: true
        table: view.table
        onSelectedChanged: if (selected >= 0 && entry.visible) entry.close()
    }
}
