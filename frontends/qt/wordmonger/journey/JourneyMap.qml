pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Parlor.Kit
import Parlor.Views

Page {
    id: page

    required property JourneyMapView view
    readonly property int columnWidth: Math.min(Tokens.columnWidth, width - 2 * Tokens.margin)
    // Where the current board is, from the top of the road.
    readonly property real currentY: view.currentDepth * road.contentHeight / Math.max(1, view.stretches.count)

    objectName: "journeyMap"
    scroller: road
    onCurrentYChanged: toCurrent.restart()

    // Waits until the layout has settled.
    Timer {
        id: toCurrent
        interval: 0
        onTriggered: road.scrollBy(page.currentY - 0.6 * road.height - road.contentY)
    }

    ColumnLayout {
        anchors.fill: parent
        anchors.topMargin: Tokens.compact ? Tokens.tight : Tokens.margin
        spacing: Tokens.gap

        PageHeader {
            page: page
            Layout.alignment: Qt.AlignHCenter
            Layout.maximumWidth: page.columnWidth

            Art {
                name: "wordmonger/star-on"
                Layout.preferredWidth: Tokens.icon
                Layout.preferredHeight: Tokens.icon
                Layout.rightMargin: Tokens.gap
            }

            Label {
                text: page.view.stars
                font.pixelSize: Tokens.leadSize
                Accessible.name: page.view.spokenStars
            }
        }

        Scroller {
            id: road
            inset: 0
            bottomInset: 0
            maximumWidth: width
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.preferredHeight: 0
            onHeightChanged: toCurrent.restart()

            Column {
                Layout.fillWidth: true

                Repeater {
                    model: page.view.stretches

                    MapStretch {
                        required property MapStretchView item

                        width: page.width
                        view: item
                        inSight: y < road.contentY + 1.5 * road.height && y + height > road.contentY - 0.5 * road.height
                    }
                }
            }
        }

        Button {
            control: page.view.play
            Layout.alignment: Qt.AlignHCenter
            Layout.preferredWidth: page.columnWidth
            Layout.bottomMargin: Tokens.margin
        }
    }
}
