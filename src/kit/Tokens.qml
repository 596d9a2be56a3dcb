pragma Singleton
import QtQuick

// Every colour, size, spacing and duration. The window sets the first six; the rest follow.
QtObject {
    enum Scheme { Rose, Amber }

    property real windowWidth: 390
    property real windowHeight: 780
    property int scheme: Tokens.Rose
    property bool reducedMotion: false
    property bool metalBoard: false
    property bool keyboardInUse: false

    // Shape of the window
    readonly property bool wide: windowWidth > windowHeight * 1.15
    readonly property bool compact: windowHeight < 640 || windowWidth < 340
    readonly property real zoom: Math.max(1, wide ? Math.min(windowWidth / 1280, windowHeight / 720)
                                                  : Math.min(windowWidth / 390, windowHeight / 780))

    // Surfaces and text
    readonly property color clear: "transparent"
    readonly property color ground: "#111111"
    readonly property color panel: "#1B1B1B"
    readonly property color raised: "#2A2A2A"
    readonly property color line: "#4A4A4A"
    readonly property color scrim: "#CC000000"
    readonly property color shadow: "#66000000"
    readonly property color hover: "#14FFFFFF"
    readonly property color text: "#FFFFFF"
    readonly property color secondaryText: "#B3FFFFFF"
    readonly property color ink: "#1B1B1B"

    // Accents; `accent` is for text and marks on the ground, `accentFill` for blocks behind `accentInk`
    readonly property color rose: "#FF3D68"
    readonly property color roseFill: "#D81B4B"
    readonly property color amber: "#F5A623"
    readonly property color blue: "#2FB4F0"
    readonly property color green: "#4CC26B"
    readonly property color violet: "#A873FF"
    readonly property color accent: scheme === Tokens.Amber ? amber : rose
    readonly property color accentFill: scheme === Tokens.Amber ? amber : roseFill
    readonly property color accentInk: scheme === Tokens.Amber ? ink : text

    // WordMonger
    readonly property color tileFace: "#F4EFE4"
    readonly property color tileEdge: "#BDB4A0"
    readonly property color tileFaintInk: "#55504A"
    readonly property color selectedEdge: "#9C1336"
    readonly property color frozenFace: "#B8DFF5"
    readonly property color frozenEdge: "#7FB2D0"
    readonly property color frozenInk: "#123A55"

    // Chess
    readonly property color night: "#243040"
    readonly property color woodLight: "#E9D3AB"
    readonly property color woodDark: "#AC7A4E"
    readonly property color woodInk: "#24160A"
    readonly property color horizon: "#34445B"
    readonly property color lastMove: "#80F0AC1E"
    readonly property color selectedSquare: "#7BBFD4"
    readonly property color checkSquare: "#D63A32"
    readonly property color destination: "#993A2410"
    readonly property color hintArrow: "#E6239A48"
    readonly property color attackArrow: "#D9C42B24"
    readonly property color badMove: "#BFF2664F"
    readonly property color goodMove: "#B363CF7F"
    readonly property color whiteShare: "#FAF5E8"
    readonly property color blackShare: "#37312F"
    readonly property color evenShare: "#8C8680"
    readonly property color jail: "#4A463F"
    readonly property color jailBar: "#393630"
    readonly property color steelLight: "#B9C2CC"
    readonly property color steelDark: "#66727F"
    readonly property color steelInk: "#0B1016"
    readonly property color steelShade: "#2B333C"
    readonly property color steelLastMove: "#A6F5B82E"
    readonly property color steelSelected: "#E04FC3F0"
    readonly property color steelDestination: "#D90B1A2C"
    readonly property color steelJail: "#3E4853"
    readonly property color steelJailBar: "#2F3740"
    readonly property color steelCapture: "#0A84D6"

    // Type
    readonly property string family: "Open Sans"
    readonly property int displaySize: dp(compact ? 48 : 76)
    readonly property int figureSize: dp(compact ? 32 : 56)
    readonly property int titleSize: dp(compact ? 26 : wide ? 48 : 34)
    readonly property int headlineSize: dp(compact ? 22 : 30)
    readonly property int leadSize: dp(compact ? 16 : 20)
    readonly property int bodySize: dp(compact ? 14 : 16)
    readonly property int captionSize: dp(compact ? 11 : wide ? 14 : 13)

    // Spacing
    readonly property int hairline: dp(2)
    readonly property int tight: dp(4)
    readonly property int gap: dp(compact ? 6 : 8)
    readonly property int margin: dp(compact ? 12 : 16)
    readonly property int section: dp(compact ? 12 : 24)
    readonly property int target: dp(compact ? 40 : 48)
    readonly property int icon: dp(24)
    readonly property int columnWidth: dp(560)
    readonly property int dialogWidth: dp(440)
    readonly property int panelWidth: dp(440)

    // Motion, in milliseconds. With reduced motion things change place at once.
    readonly property int quick: motion(120)
    readonly property int move: motion(180)
    readonly property int page: motion(350)
    readonly property int flight: motion(520)
    readonly property int stagger: motion(20)
    readonly property int glance: 1600
    readonly property int reading: 6000

    // A length given for the reference window, grown for a larger one.
    function dp(length: real): int {
        return Math.round(length * zoom)
    }

    function motion(milliseconds: int): int {
        return reducedMotion ? 0 : milliseconds
    }
}
