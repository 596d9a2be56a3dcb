import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Parlor.Host

// A column of its children that scrolls when it must, by touch, wheel or keys, and keeps the focused
// control in view.
Flickable {
    id: scroller

    default property alias content: column.data
    property alias spacing: column.spacing
    property int inset: Tokens.margin
    property int bottomInset: Tokens.margin
    property int maximumWidth: Tokens.columnWidth
    readonly property Item focused: Window.activeFocusItem
    // Counts the rows that have scrolled by, each of which clicks.
    readonly property int notch: contentY / Tokens.target

    function scrollBy(distance: real): void {
        contentY = Math.max(0, Math.min(contentHeight - height, contentY + distance))
    }

    function reveal(item: Item): void {
        let ancestor = item
        while (ancestor && ancestor !== column)
            ancestor = ancestor.parent
        if (!ancestor)
            return
        const top = item.mapToItem(scroller, 0, 0).y - Tokens.section
        const bottom = top + item.height + 2 * Tokens.section
        scrollBy(top < 0 ? top : Math.max(0, Math.min(top, bottom - height)))
    }

    implicitHeight: contentHeight
    contentHeight: column.implicitHeight + bottomInset
    interactive: contentHeight > height + 1
    clip: interactive
    boundsBehavior: Flickable.StopAtBounds
    flickableDirection: Flickable.VerticalFlick
    onNotchChanged: App.scroll()
    onFocusedChanged: if (Tokens.keyboardInUse) reveal(focused)
    T.ScrollBar.vertical: ScrollBar {}

    ColumnLayout {
        id: column

        x: Math.round((scroller.width - width) / 2)
        width: Math.min(scroller.maximumWidth, scroller.width - 2 * scroller.inset)
        spacing: Tokens.gap
    }
}
