import QtQuick
import QtQuick.Layouts
import Parlor.Chess
import Parlor.Kit

// Where all the player's puzzles stand.
RowLayout {
    id: row

    required property PuzzleShelf shelf
    readonly property int size: Tokens.wide && !Tokens.compact ? Tokens.dp(44) : Tokens.headlineSize

    spacing: Tokens.gap
    Layout.fillHeight: false

    Figure { value: qsTr("%L1").arg(row.shelf.due); name: qsTr("due now"); size: row.size; color: Tokens.accent }
    Figure { value: qsTr("%L1").arg(row.shelf.total - row.shelf.due - row.shelf.mastered); name: qsTr("for later"); size: row.size }
    Figure { value: qsTr("%L1").arg(row.shelf.mastered); name: qsTr("mastered"); size: row.size }
}
