import QtQuick
import QtQuick.Templates as T
import Parlor.Host
import Parlor.Views

Item {
    id: block

    required property SliderBlockView view

    implicitHeight: control.implicitHeight

    T.Slider {
        id: control

        objectName: block.view.key
        value: block.view.value
        implicitHeight: topPadding + Tokens.dp(Tokens.compact ? 30 : 40)
        topPadding: Tokens.tight + Math.round(Tokens.bodySize * 1.4)
        horizontalPadding: Tokens.gap
        to: block.view.highest
        stepSize: block.view.step
        snapMode: T.Slider.SnapAlways
        focusPolicy: Qt.StrongFocus
        x: -leftPadding
        width: block.width + leftPadding + rightPadding
        onMoved: {
            App.choose(block.view.key, Math.round(value))
            App.scroll()
        }
        Accessible.name: block.view.label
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
            text: block.view.label
            elide: Text.ElideRight
            Accessible.ignored: true
        }
        Caption {
            id: figure

            x: control.width - control.rightPadding - width
            anchors.baseline: label.baseline
            text: block.view.shown
            Accessible.ignored: true
        }
        FocusRing {}
    }
}
