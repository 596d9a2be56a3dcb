import QtQuick
import Parlor.Kit

// A message at the top of its parent that leaves by itself, or at a touch.
Card {
    id: toast

    property alias text: message.text

    function show(words: string, milliseconds: int): void {
        if (words === "") {
            timer.stop()
            return
        }
        text = words
        timer.interval = milliseconds
        timer.restart()
    }

    x: Math.round((parent.width - width) / 2)
    y: Tokens.margin
    z: 1000
    width: Math.min(Tokens.dialogWidth, parent.width - 2 * Tokens.margin)
    opacity: timer.running ? 1 : 0
    visible: opacity > 0
    color: Tokens.raised
    edge: Tokens.amber

    Behavior on opacity { Ease {} }

    Paragraph {
        id: message

        color: Tokens.text
        Accessible.role: Accessible.AlertMessage

        MouseArea {
            parent: toast
            anchors.fill: parent
            onClicked: timer.stop()
        }
    }
    Timer {
        id: timer
    }
}
