import QtQuick
import Parlor.Kit

// A mark such as ?? in the corner of one square of a Board, its parent.
Rectangle {
    id: badge

    required property Board board
    property int square: -1
    property alias text: label.text

    x: (board.columnOf(square) + 1) * board.squareSize - width
    y: board.rowOf(square) * board.squareSize
    z: 5
    width: Math.max(Tokens.dp(14), Math.round(board.squareSize * 0.32))
    height: width
    visible: square >= 0
    border.color: Tokens.ink

    Label {
        id: label

        anchors.centerIn: parent
        color: Tokens.ink
        font.pixelSize: Math.round(badge.height * 0.72)
        font.weight: Font.Bold
        Accessible.ignored: true
    }
}
