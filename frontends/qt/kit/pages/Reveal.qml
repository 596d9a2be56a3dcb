import QtQuick

// Once started, scrolls `target` into view in the Scroller that holds it. It first waits for the layout to settle.
Timer {
    required property Item target

    interval: Tokens.page
    onTriggered: {
        let ancestor = target
        while (ancestor && !(ancestor instanceof Scroller))
            ancestor = ancestor.parent
        const scroller = ancestor as Scroller
        if (scroller)
            scroller.reveal(target)
    }
}
