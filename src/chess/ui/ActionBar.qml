import QtQuick
import Parlor.Chess
import Parlor.Kit

// The buttons under the board.
ButtonRow {
    id: bar

    required property Table table

    signal undoChosen
    signal flipChosen
    signal menuChosen

    spacing: Tokens.dp(Tokens.compact ? 4 : 6)

    Button {
        objectName: "undo"
        text: qsTr("undo")
        enabled: bar.table.match.canUndoOne || bar.table.match.canUndoTwo
        onClicked: bar.undoChosen()
    }
    Button {
        objectName: "hint"
        text: qsTr("hint")
        enabled: bar.table.match.awaitsHuman
        onClicked: bar.table.adviser.ask()
    }
    Button {
        objectName: "flip"
        text: qsTr("flip")
        onClicked: bar.flipChosen()
    }
    Button {
        objectName: "menu"
        text: bar.table.match.over ? qsTr("result") : qsTr("menu")
        primary: bar.table.match.over
        onClicked: bar.menuChosen()
    }
}
