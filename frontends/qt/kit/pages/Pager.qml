pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Parlor.Host
import Parlor.Views

// Shows its children one at a time, turned by a swipe, the buttons below or the arrow keys.
FocusScope {
    id: pager

    default property alias pages: view.contentData
    required property PageTurnerView turner
    readonly property int index: turner.page
    readonly property alias count: view.count
    readonly property alias currentItem: view.currentItem

    onIndexChanged: {
        view.setCurrentIndex(index)
        App.scroll()
    }
    Keys.onLeftPressed: App.choose(turner.key, index - 1)
    Keys.onRightPressed: App.choose(turner.key, index + 1)

    T.SwipeView {
        id: view

        objectName: "pages"
        width: pager.width
        height: controls.y - Tokens.gap
        activeFocusOnTab: false
        // Not a binding: each follows the other, and under a finger the list may turn straight back.
        onCurrentIndexChanged: {
            (contentItem as ListView).currentIndex = currentIndex
            if (count === pager.turner.count && currentIndex !== pager.index)
                App.choose(pager.turner.key, currentIndex)
        }
        onCountChanged: if (count === pager.turner.count) setCurrentIndex(pager.index)

        contentItem: ListView {
            model: view.contentModel
            clip: true
            orientation: ListView.Horizontal
            snapMode: ListView.SnapOneItem
            boundsBehavior: Flickable.StopAtBounds
            highlightRangeMode: ListView.StrictlyEnforceRange
            highlightMoveDuration: Tokens.page
            highlightResizeDuration: 0
            maximumFlickVelocity: 4 * width
            keyNavigationEnabled: false
            // Otherwise it would show other pages on its way back to this one.
            onContentWidthChanged: if (!moving) positionViewAtIndex(currentIndex, ListView.Beginning)
        }
    }
    RowLayout {
        id: controls

        x: Math.round((pager.width - width) / 2)
        y: pager.height - height
        width: Math.min(Tokens.columnWidth, pager.width - 2 * Tokens.margin)
        spacing: 0

        IconButton {
            control: pager.turner.previous
            fill: Tokens.raised
            onUsableChanged: if (!usable && focus) forward.forceActiveFocus()
        }
        Item {
            Layout.fillWidth: true
            Layout.fillHeight: true
            Accessible.role: Accessible.StaticText
            Accessible.name: pager.turner.spoken

            Row {
                anchors.centerIn: parent
                spacing: Tokens.gap

                Repeater {
                    model: pager.count

                    Rectangle {
                        required property int index

                        width: Tokens.gap * (index === pager.index ? 3 : 1)
                        height: Tokens.gap
                        color: index === pager.index ? Tokens.accent : Tokens.line

                        Behavior on width { Ease {} }
                    }
                }
            }
        }
        IconButton {
            id: forward

            control: pager.turner.next
            fill: Tokens.raised
        }
    }
}
