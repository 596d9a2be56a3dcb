import QtQuick
import QtQuick.Templates as T

// Shown whenever there is more to see, so that nobody has to guess.
T.ScrollBar {
    id: control

    implicitWidth: Tokens.dp(10)
    leftPadding: Tokens.dp(6)
    visible: size < 0.999
    minimumSize: 0.08
    Accessible.ignored: true

    contentItem: Rectangle {
        color: control.active ? Tokens.secondaryText : Tokens.line
    }
}
