pragma ComponentBehavior: Bound
import QtQuick
import Parlor.Kit
import Parlor.Views

// Draws a board at a given `squareSize`. ChessBoard fits one to its room, and PlayBoard takes moves on one.
Item {
    id: board

    required property ChessBoardView view
    property int squareSize: Tokens.target
    // From 0 to 1: how brightly the king's square flashes.
    property real alarm: 0
    // Where the captured pieces of each colour go, in the board's coordinates.
    property bool hasJails: false
    property point whiteJail
    property point blackJail
    readonly property BoardTheme theme: BoardTheme { metal: board.view.metal; colours: board.view.colours }
    // How far the front edge, if the theme has one, reaches below the board.
    readonly property int depth: Math.round(squareSize * theme.depth)

    signal squareActivated(int square)

    objectName: view.key
    implicitWidth: 8 * squareSize
    implicitHeight: 8 * squareSize
    Accessible.role: view.explorable ? Accessible.Grouping : Accessible.Graphic
    Accessible.name: view.spoken
    Accessible.ignored: view.spoken === ""

    Checkerboard {
        theme: board.theme
        squareSize: board.squareSize
    }
    Repeater {
        model: board.view.squares

        BoardSquare {
            x: item.column * width
            y: item.row * height
            width: board.squareSize
            height: board.squareSize
            focus: item.key === board.view.cursor
            theme: board.theme
            alarm: board.alarm
            Accessible.ignored: !board.view.explorable
            Accessible.onPressAction: board.squareActivated(item.key)
        }
    }
    Repeater {
        model: board.view.pieces

        BoardPiece {
            required property ChessPieceView item

            art: item.art
            theme: board.theme
            squareSize: board.squareSize
            column: item.column
            row: item.row
            captured: item.captured
            hasJail: board.hasJails
            jail: item.white ? board.whiteJail : board.blackJail
            follows: item.follows
            slides: follows || !board.view.dragged.present
            rotation: item.turned ? 180 : 0
            opacity: item.lifted ? 0.35 : 1
        }
    }
    Repeater {
        model: board.view.arrows

        BoardArrow { squareSize: board.squareSize }
    }
    SquareBadge {
        view: board.view.badge
        squareSize: board.squareSize
    }
}
