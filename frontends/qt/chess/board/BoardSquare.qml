import QtQuick
import Parlor.Kit
import Parlor.Views

// The marks on one square of a board.
Rectangle {
    id: square

    required property ChessSquareView item
    required property BoardTheme theme
    // From 0 to 1: how brightly a king's square flashes.
    property real alarm
    readonly property bool selected: item.tint === SquareTint.Selected
    readonly property bool capture: item.reach === SquareReach.Capture
    // From 0 to 1: how red the square is.
    readonly property real danger: item.king === KingState.Checked ? 1 - alarm : item.king === KingState.Safe ? alarm : 0
    readonly property bool light: (item.column + item.row) % 2 === 0
    readonly property color ink: light || item.tint !== SquareTint.None ? theme.inkOnLight : theme.inkOnDark

    objectName: item.name
    color: theme.tint(item.tint)
    Accessible.role: Accessible.Button
    Accessible.name: item.spoken
    Accessible.description: item.detail
    Accessible.focusable: true
    Accessible.selected: selected

    Rectangle {
        anchors.fill: parent
        color: Tokens.checkSquare
        opacity: square.selected ? square.danger / 2 : square.danger
    }
    // A dot on an empty square, and a frame round a piece that can be taken.
    Rectangle {
        anchors.centerIn: parent
        width: square.capture ? square.width : square.width - 2 * Math.round(square.width * 0.38)
        height: width
        visible: square.item.reach !== SquareReach.None
        color: square.capture ? Tokens.clear : square.theme.destination
        border.color: square.theme.capture
        border.width: square.capture ? Math.round(square.width * 0.09) : 0
    }
    Rectangle {
        objectName: "hintFrame"
        anchors.fill: parent
        visible: square.item.framed
        color: Tokens.clear
        border.color: Tokens.hintArrow
        border.width: Math.round(width * 0.1)
    }
    Coordinate {
        x: Math.round(square.width * 0.04)
        text: square.item.rankLabel
        color: square.ink
    }
    Coordinate {
        x: square.width - width - Math.round(square.width * 0.03)
        y: square.height - height
        text: square.item.fileLabel
        color: square.ink
    }
    FocusRing {}

    component Coordinate: Label {
        visible: text !== ""
        font.pixelSize: Math.max(8, Math.round(parent.width * 0.17))
        font.weight: Font.DemiBold
        Accessible.ignored: true
    }
}
