import QtQuick
import Parlor.Host
import Parlor.Kit
import Parlor.Views

Page {
    id: page

    required property ChessTitleView view

    objectName: "chessTitle"

    NightSky {
        anchors.fill: parent
    }
    Art {
        x: Math.round(castle.x + castle.width * (Tokens.wide ? 1 : 0.78))
        y: Math.round(castle.y - castle.height * 0.02)
        width: Math.round(castle.width * 0.16)
        height: width
        name: "chess/moon"
    }
    Heading {
        width: page.width
        height: castle.y
        horizontalAlignment: Text.AlignHCenter
        text: page.title
        font.pixelSize: Math.round(Tokens.displaySize * 1.3)
    }
    Art {
        id: castle

        // Pixels to one unit of the drawing.
        readonly property real unit: width / 400

        x: Math.round((page.width - width) / 2)
        y: page.height - height
        width: Math.round(Math.min(page.width * 1.04, page.height * 0.72))
        height: width
        name: "chess/castle-title"

        GateTorch { x: Math.round(150 * castle.unit - width / 2) }
        GateTorch { x: Math.round(250 * castle.unit - width / 2); offset: 0.37 }
    }
    MouseArea {
        objectName: page.view.onward.key
        anchors.fill: parent
        focus: true
        onClicked: App.press(objectName)
        Accessible.role: Accessible.Button
        Accessible.name: page.view.onward.label
        Accessible.onPressAction: App.press(objectName)
        Keys.onPressed: event => {
            event.accepted = event.key !== Qt.Key_Escape && event.key !== Qt.Key_Back
            if (event.accepted && !event.isAutoRepeat)
                App.press(objectName)
        }
    }

    component GateTorch: Torch {
        y: Math.round(parent.height * 340 / 400 - height / 2)
        height: Math.round(parent.height * 56 / 400)
    }
}
