import QtQuick

// The one way that things move: quickly at first, then settling.
NumberAnimation {
    duration: Tokens.move
    easing.type: Easing.OutCubic
}
