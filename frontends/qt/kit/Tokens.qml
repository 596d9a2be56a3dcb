pragma Singleton
import QtQuick
import Parlor.Host
import Parlor.Views

// Every colour, size, spacing and duration: those of assets/tokens.json, and what follows from the window.
DesignTokens {
    readonly property WindowView window: App.window as WindowView

    // The room that pages have. The window sets these three.
    property real windowWidth: 390
    property real windowHeight: 780
    property bool keyboardInUse: false

    // `accent` is for text and marks on the ground, `accentFill` for blocks behind `accentInk`.
    readonly property color accent: window.scheme === Scheme.Amber ? amber : rose
    readonly property color accentFill: window.scheme === Scheme.Amber ? amber : roseFill
    readonly property color accentInk: window.scheme === Scheme.Amber ? ink : text

    // A length given for the reference window, grown for a larger one.
    function dp(length: real): int {
        return Math.round(length * zoom)
    }

    // With reduced motion things change place at once.
    function motion(milliseconds: int): int {
        return reducedMotion ? 0 : milliseconds
    }

    function toned(tone: int, usual: color): color {
        return tone === Tone.Strong ? text : tone === Tone.Accent ? accent : tone === Tone.Warning ? amber
            : tone === Tone.Good ? green : usual
    }

    wide: windowWidth > windowHeight * 1.15
    compact: windowHeight < 640 || windowWidth < 340
    zoom: Math.max(1, wide ? Math.min(windowWidth / 1280, windowHeight / 720)
                           : Math.min(windowWidth / 390, windowHeight / 780))
    reducedMotion: window.reducedMotion
}
