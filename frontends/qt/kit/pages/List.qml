import QtQuick
import QtQuick.Templates as T
import Parlor.Host

// A long list of pressable rows. The arrow keys move through it, and leave it at either end.
ListView {
    id: list

    // Counts the rows that have scrolled by, each of which clicks.
    readonly property int notch: contentY / Tokens.target

    onNotchChanged: App.scroll()
    // Without waiting for a frame, so that the next key finds its row in view.
    onCurrentIndexChanged: if (activeFocus) positionViewAtIndex(currentIndex, ListView.Contain)
    clip: true
    // Rows beyond the view would be built in the background, and Qt warns if the list shrinks meanwhile.
    cacheBuffer: 0
    activeFocusOnTab: count > 0 || activeFocus
    boundsBehavior: Flickable.StopAtBounds
    highlightMoveDuration: 0
    Accessible.role: Accessible.List
    T.ScrollBar.vertical: ScrollBar {}

    // With no row to show the focus, the list does.
    FocusRing {
        parent: list
        visible: Tokens.keyboardInUse && list.activeFocus && list.count === 0
    }
}
