import QtQuick
import QtQuick.Layouts
import Parlor.Chess
import Parlor.Kit

// Practice with no puzzle on the table: none yet, none due, or games still being searched for some.
FocusScope {
    id: summary

    required property Page page
    required property Coach coach
    readonly property PuzzleShelf shelf: coach.shelf
    readonly property PuzzleTable table: coach.table
    readonly property bool mining: coach.miner.gamesLeft > 0
    readonly property CoachWords coachWords: CoachWords {}
    readonly property int columnWidth: Math.min(Tokens.dialogWidth, width - 2 * Tokens.margin)
    readonly property alias passage: state

    function advice(): string {
        if (mining)
            return qsTr("Your finished games are being searched for mistakes to learn from.")
        if (shelf.total === 0)
            return qsTr("Your own mistakes become puzzles. Finish a game against the computer, or review any game, and come back.")
        const result = table.tried > 0 ? qsTr("Right at the first try: %L1 of %L2.").arg(table.solved).arg(table.tried) + " " : ""
        return result + (shelf.due > 0 ? qsTr("%n puzzle(s) still due.", "", shelf.due)
                       : shelf.minutesToNext < 0 ? qsTr("You have mastered every puzzle. Play a game to find more.")
                       : qsTr("The next puzzle is due %1. Play a game to find more.").arg(coachWords.delay(shelf.minutesToNext)))
    }

    ColumnLayout {
        x: Math.round((summary.width - width) / 2)
        y: Tokens.compact ? Tokens.tight : Tokens.wide ? Tokens.section : Tokens.margin
        width: summary.columnWidth
        height: summary.height - y - (Tokens.wide ? Tokens.section : Tokens.margin)
        spacing: Tokens.gap

        PageHeader {
            page: summary.page
            Layout.fillHeight: false
        }
        Item { Layout.fillHeight: true }
        EmptyState {
            id: state

            picture: summary.mining || summary.shelf.total === 0 ? "art/wood-white-knight.svg"
                   : summary.shelf.due === 0 && summary.table.solved === summary.table.tried ? "art/trophy-gold.svg" : "art/trophy-bronze.svg"
            title: summary.mining ? qsTr("looking for puzzles…") : summary.shelf.total === 0 ? qsTr("no puzzles yet")
                 : summary.shelf.due > 0 ? qsTr("round finished") : qsTr("all done for now")
            advice: summary.advice()
            Layout.fillHeight: false
        }
        Paragraph {
            visible: summary.shelf.unreadable > 0
            text: qsTr("%n puzzle(s) cannot be read.", "", summary.shelf.unreadable)
            color: Tokens.amber
            horizontalAlignment: Text.AlignHCenter
        }
        Item { Layout.fillHeight: true }
        MiningMeter { miner: summary.coach.miner; visible: summary.mining }
        ShelfFigures { shelf: summary.shelf; visible: !summary.mining && summary.shelf.total > 0 }
        ButtonRow {
            Layout.fillWidth: true
            Layout.topMargin: Tokens.gap

            Button {
                objectName: "practiseDue"
                visible: !summary.mining && summary.shelf.due > 0
                text: qsTr("practise %L1").arg(summary.shelf.due)
                primary: true
                onClicked: summary.coach.practiseDue()
            }
            Button {
                objectName: "leavePractice"
                text: summary.mining ? qsTr("cancel") : qsTr("done")
                primary: !summary.mining && summary.shelf.due === 0
                focus: true
                onClicked: summary.page.close()
            }
        }
    }
}
