import QtQuick

// A message at the top of its parent that leaves by itself, or at a touch.
Card {
    id: toast

    property alias text: message.text

    function show(words: string): void {
        text = words
        timer.restart()
        Feedback.announce(words)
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

        // About the time that it takes to read.
        interval: Math.max(Tokens.glance, Tokens.reading * message.text.length / 80)
    }
}
