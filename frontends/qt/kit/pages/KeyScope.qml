import QtQuick

// A focus scope in which the arrow keys walk the controls as Tab does, and page keys scroll.
FocusScope {
    id: scope

    property Scroller scroller: null
    // A page that has its own use for the page keys turns this off.
    property bool pageKeysScroll: true

    function walk(forward: bool): void {
        const from = Window.activeFocusItem ?? scope
        from.nextItemInFocusChain(forward).forceActiveFocus(forward ? Qt.TabFocusReason : Qt.BacktabFocusReason)
    }

    // Scrolls instead while the next control is out of sight, so that the text between can be read.
    function stepOrScroll(forward: bool): void {
        if (scroller && scroller.interactive && !(forward ? scroller.atYEnd : scroller.atYBeginning)) {
            const from = Window.activeFocusItem ?? scope
            const next = from.nextItemInFocusChain(forward)
            const top = next.mapToItem(scroller, 0, 0).y
            const ahead = (top - from.mapToItem(scroller, 0, 0).y) * (forward ? 1 : -1)
            if (next === from || ahead < 0 || top < -Tokens.target || top > scroller.height + Tokens.target) {
                scroller.scrollBy((forward ? 2 : -2) * Tokens.target)
                return
            }
        }
        walk(forward)
    }

    Keys.onUpPressed: stepOrScroll(false)
    Keys.onDownPressed: stepOrScroll(true)
    Keys.onLeftPressed: walk(false)
    Keys.onRightPressed: walk(true)
    Keys.onPressed: event => {
        if (scroller && pageKeysScroll && (event.key === Qt.Key_PageDown || event.key === Qt.Key_PageUp)) {
            scroller.scrollBy((event.key === Qt.Key_PageDown ? 0.8 : -0.8) * scroller.height)
            event.accepted = true
        }
    }
}
