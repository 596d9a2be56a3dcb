import QtQuick
import Parlor.Chess
import Parlor.Kit

// How a board and its pieces look. This one is wood.
QtObject {
    property string pieceSet: "wood"
    property color light: Tokens.woodLight
    property color dark: Tokens.woodDark
    property color ink: Tokens.woodInk

    function piece(side: int, kind: int): url {
        const name = ["pawn", "knight", "bishop", "rook", "queen", "king"][kind]
        const colour = side === Chess.Black ? "black" : "white"
        return name ? Qt.resolvedUrl(`art/${pieceSet}-${colour}-${name}.svg`) : ""
    }
}
