pragma ComponentBehavior: Bound
import QtQuick
import Parlor.Kit
import Parlor.Views

// One place's stretch of the road.
Item {
    id: stretch

    required property MapStretchView view
    // A picture is large, so only those near the window are drawn.
    required property bool inSight
    // The size of one of the road's own units.
    readonly property real unit: Math.min(width / 390, Tokens.zoom)
    readonly property real roadX: (width - 390 * unit) / 2

    implicitHeight: Math.round(640 * unit)

    Scenery {
        anchors.fill: parent
        name: stretch.inSight ? stretch.view.scene : ""
        asynchronous: true
        horizon: 170 * stretch.unit
    }

    Rectangle {
        anchors.fill: parent
        gradient: Gradient {
            GradientStop { position: 0; color: Tokens.ground }
            GradientStop { position: 0.08; color: Qt.alpha(Tokens.ground, 0) }
            GradientStop { position: 0.85; color: Qt.alpha(Tokens.ground, 0) }
            GradientStop { position: 1; color: Tokens.ground }
        }
    }

    Art {
        x: Math.round(stretch.roadX)
        width: Math.round(390 * stretch.unit)
        height: stretch.height
        name: stretch.inSight ? "wordmonger/road" : ""
    }

    Column {
        x: stretch.roadX + Tokens.margin
        y: Math.round(196 * stretch.unit)
        width: 196 * stretch.unit - Tokens.margin - Tokens.gap

        Heading {
            width: parent.width
            text: stretch.view.name
            font.pixelSize: Tokens.headlineSize
        }

        Caption {
            width: parent.width
            text: stretch.view.status
            wrapMode: Text.Wrap
        }
    }

    Repeater {
        model: stretch.view.stops

        MapStop {
            required property MapStopView item

            x: Math.round(stretch.roadX + item.across * stretch.unit - width / 2)
            y: Math.round(item.down * stretch.unit - height / 2)
            view: item
        }
    }
}
