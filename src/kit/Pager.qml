pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T

// Shows its children one at a time, turned by a swipe, the buttons below or the arrow keys.
FocusScope {
    id: pager

    default property alias pages: view.contentData
    readonly property alias index: view.currentIndex
    readonly property alias count: view.count
    readonly property alias currentItem: view.currentItem
    readonly property bool atEnd: index === count - 1

    // The player went forward from the last page with its button.
    signal finished

    onIndexChanged: Feedback.ticked()
    Keys.onLeftPressed: view.decrementCurrentIndex()
    Keys.onRightPressed: view.incrementCurrentIndex()

    T.SwipeView {
        id: view

        objectName: "pages"
        width: pager.width
        height: controls.y - Tokens.gap
        activeFocusOnTab: false
        // Not a binding: each follows the other, and under a finger the list may turn straight back.
        onCurrentIndexChanged: (contentItem as ListView).currentIndex = currentIndex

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
            objectName: "previousPage"
            glyph: "back"
            text: qsTr("previous page")
            fill: Tokens.raised
            enabled: pager.index > 0
            onEnabledChanged: if (!enabled && focus) forward.forceActiveFocus()
            onClicked: view.decrementCurrentIndex()
        }
        Item {
            Layout.fillWidth: true
            Layout.fillHeight: true
            Accessible.role: Accessible.StaticText
            Accessible.name: qsTr("page %L1 of %L2").arg(pager.index + 1).arg(pager.count)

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

            objectName: "nextPage"
            glyph: pager.atEnd ? "check" : "forward"
            text: pager.atEnd ? qsTr("done") : qsTr("next page")
            fill: Tokens.raised
            focus: true
            onClicked: pager.atEnd ? pager.finished() : view.incrementCurrentIndex()
        }
    }
}
