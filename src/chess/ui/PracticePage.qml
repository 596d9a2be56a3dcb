import QtQuick
import Parlor.Chess
import Parlor.Kit

// The round of puzzles that the coach has dealt, and what follows it.
Page {
    id: page

    required property Coach coach
    readonly property bool solving: coach.table.stage !== PuzzleTable.NoPuzzle

    function attend(): void {
        if (!current)
            return
        if (solving) {
            puzzle.attend()
        } else {
            summary.forceActiveFocus()
            Feedback.readOut(summary.passage)
        }
    }

    objectName: "practicePage"
    title: qsTr("practice")
    music: Page.GameMusic
    onCurrentChanged: current ? soon.restart() : coach.stopPractising()
    onSolvingChanged: if (!solving) soon.restart()

    // Waits until the view that is to take the keyboard is showing.
    Timer {
        id: soon

        interval: 0
        onTriggered: page.attend()
    }
    PuzzleView {
        id: puzzle

        anchors.fill: parent
        visible: page.solving
        focus: true
        page: page
        coach: page.coach
    }
    PracticeSummary {
        id: summary

        anchors.fill: parent
        visible: !page.solving
        page: page
        coach: page.coach
        onMiningChanged: if (!page.solving) soon.restart()
    }
}
