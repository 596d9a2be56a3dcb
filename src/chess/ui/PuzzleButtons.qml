import QtQuick
import QtQuick.Layouts
import Parlor.Chess
import Parlor.Kit

// What can be done at each stage of a puzzle.
RowLayout {
    id: bar

    required property PuzzleTable table
    readonly property bool missed: table.stage === PuzzleTable.Missed
    readonly property bool settled: table.stage === PuzzleTable.Solved || table.stage === PuzzleTable.Revealed
    // The way forward, once the board takes no more moves.
    readonly property Item onward: missed ? again : next

    signal typingChosen

    spacing: Tokens.dp(Tokens.compact ? 3 : 6)

    Action { id: again; objectName: "tryAgain"; visible: bar.missed; text: qsTr("try again"); primary: true; onClicked: bar.table.retry() }
    Action { objectName: "hint"; visible: !bar.missed && !bar.settled; text: qsTr("hint"); onClicked: bar.table.hint() }
    Action { objectName: "answer"; visible: !bar.settled; text: qsTr("answer"); Accessible.name: qsTr("show the answer"); onClicked: bar.table.reveal() }
    Action {
        id: next

        objectName: "nextPuzzle"
        text: !bar.settled ? qsTr("skip this") : bar.table.number < bar.table.count ? qsTr("next puzzle") : qsTr("finish")
        primary: bar.settled
        onClicked: bar.table.next()
    }
    IconButton {
        objectName: "typeMove"
        visible: !bar.missed && !bar.settled
        glyph: "keyboard"
        text: qsTr("type a move")
        fill: Tokens.raised
        onClicked: bar.typingChosen()
    }

    component Action: Button {
        Layout.fillWidth: true
        Layout.preferredWidth: 1
    }
}
