import QtQuick

// A transform that shakes its item from side to side when started.
Translate {
    id: shake

    property real strength: Tokens.gap
    property alias duration: swing.duration
    property real phase: 1
    readonly property NumberAnimation animation: NumberAnimation {
        id: swing

        target: shake
        property: "phase"
        from: 0
        to: 1
        duration: Tokens.page
    }

    function start(): void {
        swing.restart()
    }

    x: strength * (1 - phase) * Math.sin(phase * duration / 14)
}
