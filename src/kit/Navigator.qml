import QtQuick
import QtQuick.Templates as T

// The stack of pages. A new page sweeps in from the right as the old one fades.
T.StackView {
    id: stack

    readonly property Page page: currentItem as Page
    readonly property int sweep: Tokens.dp(96)
    // A dialog that closes leaves the keyboard with the window's root, where no page would hear it.
    readonly property bool focusAdrift: Window.activeFocusItem === Window.contentItem

    focus: true
    onPageChanged: {
        if (!page)
            return
        if (page.scheme < 0)
            page.scheme = Tokens.scheme
        Tokens.scheme = page.scheme
        page.focus = true
        Feedback.announce(page.title)
        Feedback.readOut(page.passage)
    }

    pushEnter: Arrival { offset: stack.sweep }
    pushExit: Departure { offset: -stack.sweep }
    replaceEnter: Arrival { offset: stack.sweep }
    replaceExit: Departure { offset: -stack.sweep }
    popEnter: Arrival { offset: -stack.sweep }
    popExit: Departure { offset: stack.sweep }

    Timer {
        running: stack.focusAdrift
        interval: 0
        onTriggered: stack.forceActiveFocus()
    }
    // A page cannot show that it has the keyboard, so its first control takes it.
    Timer {
        running: stack.page !== null && stack.Window.activeFocusItem === stack.page
        interval: 0
        onTriggered: stack.page.walk(true)
    }

    component Arrival: Transition {
        property alias offset: slideIn.from

        Ease { id: slideIn; property: "x"; to: 0; duration: Tokens.page }
        NumberAnimation { property: "opacity"; from: 0; to: 1; duration: Tokens.move; easing.type: Easing.InQuad }
    }
    component Departure: Transition {
        property alias offset: slideOut.to

        Ease { id: slideOut; property: "x"; from: 0; duration: Tokens.move }
        Ease { property: "opacity"; from: 1; to: 0; duration: Tokens.quick }
    }
}
