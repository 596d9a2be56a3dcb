import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T

// A labelled percentage. It shows `value`, and leaves keeping it to whoever handles `moved`.
T.Slider {
    id: control

    property string text

    implicitHeight: topPadding + Tokens.dp(Tokens.compact ? 30 : 40)
    topPadding: Tokens.tight + Math.round(Tokens.bodySize * 1.4)
    horizontalPadding: Tokens.gap
    to: 100
    stepSize: 5
    snapMode: T.Slider.SnapAlways
    focusPolicy: Qt.StrongFocus
    Layout.fillWidth: true
    Layout.leftMargin: -leftPadding
    Layout.rightMargin: -rightPadding
    onMoved: Feedback.ticked()
    Accessible.name: text
    // A screen reader changes the value without the slider saying that it moved.
    Accessible.onIncreaseAction: {
        increase()
        moved()
    }
    Accessible.onDecreaseAction: {
        decrease()
        moved()
    }

    background: Item {
        Rectangle {
            x: control.leftPadding
            y: control.topPadding + Math.round((control.availableHeight - height) / 2)
            width: control.availableWidth
            height: Tokens.dp(6)
            color: Tokens.line

            Rectangle {
                width: control.handle.x - parent.x
                height: parent.height
                color: Tokens.accent
            }
        }
    }
    handle: Rectangle {
        x: control.leftPadding + Math.round(control.visualPosition * (control.availableWidth - width))
        y: control.topPadding + Math.round((control.availableHeight - height) / 2)
        width: Tokens.dp(14)
        height: Tokens.dp(26)
        color: Tokens.text
    }

    Label {
        id: label

        x: control.leftPadding
        y: Tokens.tight
        width: figure.x - x - Tokens.gap
        text: control.text
        elide: Text.ElideRight
        Accessible.ignored: true
    }
    Caption {
        id: figure

        x: control.width - control.rightPadding - width
        anchors.baseline: label.baseline
        text: qsTr("%L1%").arg(Math.round(control.value))
        Accessible.ignored: true
    }
    FocusRing {}
}
