pragma ComponentBehavior: Bound
import QtQuick
import Parlor.Host
import Parlor.Kit
import Parlor.Views

// Shows the application's stack. A new page sweeps in from the right as the old one fades; dialogs lie over it.
FocusScope {
    id: navigator

    readonly property int sweep: Tokens.dp(96)
    property FocusScope topmost: null
    readonly property Item focused: Window.activeFocusItem
    // Only a control can show that it has the keyboard.
    readonly property bool focusAdrift: topmost !== null && focused !== null
        && (focused === navigator || focused === topmost || focused instanceof KeyScope)
    // The first pages are there at once.
    property bool started: false

    Keys.onEscapePressed: App.back()
    Keys.onBackPressed: App.back()
    Component.onCompleted: started = true

    Binding { target: Tokens.window.pages; property: "linger"; value: Tokens.move }

    Repeater {
        model: Tokens.window.pages

        Place {
            id: page

            // Pages to come are on the right, and covered ones on the left.
            property real offset: 1
            readonly property bool moving: slide.running || fade.running

            function arrange(atOnce: bool): void {
                slide.stop()
                fade.stop()
                slide.to = inSight ? 0 : item.present ? -1 : 1
                fade.to = inSight ? 1 : 0
                if (atOnce) {
                    offset = slide.to
                    opacity = fade.to
                } else {
                    slide.start()
                    fade.start()
                }
            }

            x: Math.round(offset * navigator.sweep)
            opacity: 0
            visible: inSight || opacity > 0
            onInSightChanged: arrange(!navigator.started)
            Component.onCompleted: arrange(!navigator.started)

            Ease {
                id: slide

                target: page
                property: "offset"
                duration: page.inSight ? Tokens.page : Tokens.move
            }
            NumberAnimation {
                id: fade

                target: page
                property: "opacity"
                duration: page.inSight ? Tokens.move : Tokens.quick
                easing.type: page.inSight ? Easing.InQuad : Easing.OutCubic
            }
        }
    }
    Repeater {
        model: Tokens.window.dialogs

        Place {
            z: 1
            visible: inSight
        }
    }
    Timer {
        running: navigator.focusAdrift
        interval: 0
        onTriggered: {
            const scope = navigator.focused instanceof KeyScope ? navigator.focused : navigator.topmost
            scope.nextItemInFocusChain(true).forceActiveFocus(Qt.TabFocusReason)
        }
    }

    component Place: FocusScope {
        id: scope

        required property LayerView item
        readonly property bool inSight: item.present && item.shown
        readonly property bool isTop: item.present && item.top

        function takeFocus(): void {
            if (isTop) {
                navigator.topmost = scope
                focus = true
            }
        }

        objectName: isTop ? "topmost" : ""
        width: navigator.width
        height: navigator.height
        enabled: isTop
        onEnabledChanged: if (enabled) takeFocus()
        Component.onCompleted: takeFocus()

        ScreenItem {
            anchors.fill: parent
            place: scope.item
        }
    }
}
