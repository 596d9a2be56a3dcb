import QtQuick

// A thin bar, filled from the left to `value`, which runs from 0 to 1.
Rectangle {
    id: meter

    property real value: 0
    property color fill: Tokens.accent

    implicitHeight: Tokens.tight
    color: Tokens.raised

    Rectangle {
        property real share: Math.max(0, Math.min(1, meter.value))

        width: Math.round(parent.width * share)
        height: parent.height
        color: meter.fill

        Behavior on share { Ease { duration: Tokens.page } }
    }
}
