import QtQuick
import Parlor.Kit

// A piece on its square, or on the way to its jail. It animates in squares rather than pixels, so
// resizing the board moves nothing. Unlike Art, it is not rasterized again while it shrinks into jail.
Image {
    id: piece

    required property string art
    required property BoardTheme theme
    property int squareSize
    property real column
    property real row
    property bool captured: false
    // Without a jail, it vanishes when it is captured.
    property bool hasJail: false
    property point jail
    property bool slides: true
    // Waits for another piece to land first, as a rook does for its king.
    property bool follows: false

    // From 0 on the board to 1 in jail.
    property real jailed: captured ? 1 : 0
    readonly property int overhang: Math.round(squareSize * theme.pieceGrowth / 2)
    readonly property int standingSize: squareSize + 2 * overhang
    // A piece that is turned round rises towards the player opposite.
    readonly property real rise: (overhang + squareSize * theme.pieceLift) * (1 - rotation / 90)
    readonly property int jailSize: Math.round(squareSize * 0.7)

    function between(onBoard: real, inJail: real): int {
        return Math.round(onBoard + (inJail - onBoard) * jailed)
    }

    source: "qrc:/art/" + art + ".svg"
    x: between(column * squareSize - overhang, jail.x - jailSize / 2)
    y: between(row * squareSize - overhang - rise, jail.y - jailSize / 2)
    // Whatever moves is on top, and a nearer piece hides a farther one.
    z: column % 1 !== 0 || row % 1 !== 0 ? 3 : jailed % 1 !== 0 ? 2 : 1 + row / 8
    width: between(standingSize, jailSize)
    height: width
    visible: !captured || (hasJail && jailed < 1)
    sourceSize.width: Math.max(1, standingSize)
    sourceSize.height: Math.max(1, standingSize)
    Accessible.ignored: true

    Behavior on column {
        enabled: piece.slides

        SequentialAnimation {
            PauseAnimation { duration: piece.follows ? Tokens.move : 0 }
            Ease {}
        }
    }
    Behavior on row {
        enabled: piece.slides

        Ease {}
    }
    Behavior on jailed { Ease { duration: Tokens.flight; easing.type: Easing.InOutCubic } }
    Behavior on rotation { Ease {} }
}
