import QtQuick
import Parlor.Kit
import Parlor.Views

// A mark such as ?? in the corner of one square of a board, its parent.
Rectangle {
    id: badge

    required property ChessBadgeView view
    required property int squareSize
    readonly property Grades grades: Grades {}

    x: (view.column + 1) * squareSize - width
    y: view.row * squareSize
    z: 5
    width: Math.max(Tokens.dp(14), Math.round(squareSize * 0.32))
    height: width
    visible: view.present
    color: grades.colour(view.grade)
    border.color: Tokens.ink

    Label {
        anchors.centerIn: parent
        text: badge.view.text
        color: Tokens.ink
        font.pixelSize: Math.round(badge.height * 0.72)
        font.weight: Font.Bold
        Accessible.ignored: true
    }
}
