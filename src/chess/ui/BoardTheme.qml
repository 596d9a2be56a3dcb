import QtQuick
import Parlor.Chess
import Parlor.Kit

// How a board and its pieces look. It follows the player's choice unless told which it is.
QtObject {
    property bool metal: Tokens.metalBoard

    readonly property string pieceSet: metal ? "metal" : "wood"
    readonly property color light: metal ? Tokens.steelLight : Tokens.woodLight
    readonly property color dark: metal ? Tokens.steelDark : Tokens.woodDark
    readonly property color inkOnLight: metal ? Tokens.steelInk : Tokens.woodInk
    readonly property color inkOnDark: metal ? Tokens.text : Tokens.woodInk
    readonly property color lastMove: metal ? Tokens.steelLastMove : Tokens.lastMove
    readonly property color selected: metal ? Tokens.steelSelected : Tokens.selectedSquare
    readonly property color destination: metal ? Tokens.steelDestination : Tokens.destination
    readonly property color capture: metal ? Tokens.steelCapture : Tokens.destination
    readonly property color jail: metal ? Tokens.steelJail : Tokens.jail
    readonly property color jailBar: metal ? Tokens.steelJailBar : Tokens.jailBar

    // In squares: how much larger than its square a piece is drawn, and how far above the square's foot it stands.
    readonly property real pieceGrowth: metal ? 0.1 : 0
    readonly property real pieceLift: metal ? 0.05 : 0
    // In squares: the thickness of the board's front edge.
    readonly property real depth: metal ? 0.16 : 0

    function plate(isLight: bool): url {
        return metal ? Qt.resolvedUrl(isLight ? "art/metal-square-light.svg" : "art/metal-square-dark.svg") : ""
    }

    function piece(side: int, kind: int): url {
        const name = ["pawn", "knight", "bishop", "rook", "queen", "king"][kind]
        const colour = side === Chess.Black ? "black" : "white"
        return name ? Qt.resolvedUrl(`art/${pieceSet}-${colour}-${name}.svg`) : ""
    }
}
