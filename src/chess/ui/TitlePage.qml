import QtQuick
import Parlor.Chess
import Parlor.Kit

// The castle, which gives way to the menu by itself, or at a touch or a key.
Page {
    id: page

    required property ChessGame game
    readonly property int lingerMilliseconds: 2200

    function leadOn(): void {
        if (current)
            stack.replace(Qt.resolvedUrl("ChessMenu.qml"), { game: game })
    }

    objectName: "chessTitle"
    title: qsTr("chess")
    scheme: Tokens.Amber

    NightSky {
        anchors.fill: parent
    }
    Art {
        x: Math.round(castle.x + castle.width * (Tokens.wide ? 1 : 0.78))
        y: Math.round(castle.y - castle.height * 0.02)
        width: Math.round(castle.width * 0.16)
        height: width
        source: "art/moon.svg"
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
        source: "art/castle-title.svg"

        GateTorch { x: Math.round(150 * castle.unit - width / 2) }
        GateTorch { x: Math.round(250 * castle.unit - width / 2); offset: 0.37 }
    }
    MouseArea {
        objectName: "continue"
        anchors.fill: parent
        focus: true
        onClicked: page.leadOn()
        Accessible.role: Accessible.Button
        Accessible.name: qsTr("continue")
        Accessible.onPressAction: page.leadOn()
        Keys.onPressed: event => {
            event.accepted = event.key !== Qt.Key_Escape && event.key !== Qt.Key_Back
            if (event.accepted && !event.isAutoRepeat)
                page.leadOn()
        }
    }
    Timer {
        running: page.current
        interval: page.lingerMilliseconds
        onTriggered: page.leadOn()
    }

    component GateTorch: Torch {
        y: Math.round(parent.height * 340 / 400 - height / 2)
        height: Math.round(parent.height * 56 / 400)
    }
}
