import QtQuick
import Parlor.Kit
import Parlor.Views

// How a board and its pieces look.
QtObject {
    required property bool metal
    property int colours: BoardColours.Wood

    readonly property color light: metal ? Tokens.steelLight : [Tokens.woodLight, Tokens.meadowLight, Tokens.seaLight][colours]
    readonly property color dark: metal ? Tokens.steelDark : [Tokens.woodDark, Tokens.meadowDark, Tokens.seaDark][colours]
    readonly property color inkOnLight: metal ? Tokens.steelInk : Tokens.woodInk
    readonly property color inkOnDark: metal ? Tokens.text : Tokens.woodInk
    readonly property color lastMove: metal ? Tokens.steelLastMove : Tokens.lastMove
    readonly property color selected: metal ? Tokens.steelSelected : Tokens.selectedSquare
    readonly property color destination: metal ? Tokens.steelDestination : Tokens.destination
    readonly property color capture: metal ? Tokens.steelCapture : Tokens.destination

    // In squares: how much larger than its square a piece is drawn, and how far above the square's foot it stands.
    readonly property real pieceGrowth: metal ? 0.1 : 0
    readonly property real pieceLift: metal ? 0.05 : 0
    // In squares: the thickness of the board's front edge.
    readonly property real depth: metal ? 0.16 : 0

    function plate(isLight: bool): string {
        return isLight ? "chess/metal-square-light" : "chess/metal-square-dark"
    }

    // The colour of a `SquareTint`.
    function tint(kind: int): color {
        switch (kind) {
        case SquareTint.LastMove: return lastMove
        case SquareTint.GoodMove: return Tokens.goodMove
        case SquareTint.BadMove: return Tokens.badMove
        case SquareTint.Selected: return selected
        case SquareTint.Premove: return Tokens.premove
        }
        return Tokens.clear
    }
}
