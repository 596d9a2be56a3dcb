pragma ComponentBehavior: Bound
import QtQuick
import Parlor.Chess
import Parlor.Kit

// Draws a position, at any size. It takes no input: see PlayBoard. Squares count from 0 for a1; -1 is none.
FocusScope {
    id: board

    required property BoardModel model
    property BoardTheme theme: BoardTheme {}
    property int squareSize: Tokens.target
    // Black at the foot.
    property bool flipped: false
    // Turns the far side's pieces round, for someone who sits opposite.
    property bool facing: false
    property bool coordinates: true
    // Whether a screen reader sees each square.
    property bool explorable: true

    property color lastMoveColor: theme.lastMove
    property int selected: -1
    property var destinations: []
    property int cursor: -1
    // Whether the selected piece is in the player's hand.
    property bool lifted: false
    // From 0 to 1: how brightly the king's square flashes.
    property real alarm: 0
    // Where the captured pieces of each colour go, in the board's coordinates. With no room, they vanish.
    property rect whiteJail
    property rect blackJail

    // How far the front edge, if the theme has one, reaches below the board.
    readonly property int depth: Math.round(squareSize * theme.depth)
    readonly property Words words: Words {}

    signal squareActivated(int square)

    function columnOf(square: int): int {
        return flipped ? 7 - square % 8 : square % 8
    }

    function rowOf(square: int): int {
        return flipped ? Math.floor(square / 8) : 7 - Math.floor(square / 8)
    }

    function middleOf(square: int): point {
        return Qt.point((columnOf(square) + 0.5) * squareSize, (rowOf(square) + 0.5) * squareSize)
    }

    function turnOf(side: int): int {
        return facing && (side === Chess.White) === flipped ? 180 : 0
    }

    implicitWidth: 8 * squareSize
    implicitHeight: 8 * squareSize

    SteelEdge {
        y: 8 * board.squareSize
        width: 8 * board.squareSize
        height: board.depth
    }
    Repeater {
        model: 64

        BoardSquare {
            x: board.columnOf(index) * width
            y: board.rowOf(index) * height
            width: board.squareSize
            height: board.squareSize
            focus: index === board.cursor
            theme: board.theme
            occupant: board.words.occupant(board.model.sides[index], board.model.kinds[index])
            occupied: board.model.sides[index] !== Chess.NoSide
            showsFile: board.coordinates && board.rowOf(index) === 7
            showsRank: board.coordinates && board.columnOf(index) === 0
            lastMove: index === board.model.lastFrom || index === board.model.lastTo
            lastMoveColor: board.lastMoveColor
            selected: index === board.selected
            destination: board.destinations.includes(index)
            danger: index === board.model.king ? Math.abs((board.model.inCheck ? 1 : 0) - board.alarm) : 0
            Accessible.ignored: !board.explorable
            Accessible.onPressAction: board.squareActivated(index)
        }
    }
    Repeater {
        model: board.model.pieces

        BoardPiece {
            theme: board.theme
            squareSize: board.squareSize
            column: board.columnOf(square)
            row: board.rowOf(square)
            jail: side === Chess.White ? board.whiteJail : board.blackJail
            follows: index === board.model.castledRook
            slides: follows || !board.lifted
            rotation: captured ? 0 : board.turnOf(side)
            opacity: board.lifted && !captured && square === board.selected ? 0.35 : 1
        }
    }
}
