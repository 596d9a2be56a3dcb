import QtQuick
import Parlor.Kit

// A lettered tile, with nothing that moves.
Rectangle {
    id: face

    property string letter
    property int value: 0
    property bool showsValue: true
    property color edge: Tokens.tileEdge
    property color ink: Tokens.ink
    property color faintInk: Tokens.tileFaintInk
    readonly property int edgeHeight: Math.max(2, Math.round(height * 0.06))

    height: width
    color: Tokens.tileFace

    Rectangle {
        y: face.height - height
        width: face.width
        height: face.edgeHeight
        color: face.edge
    }
    Label {
        z: 1
        width: face.width
        height: face.height - face.edgeHeight
        text: face.letter
        color: face.ink
        font.pixelSize: Math.max(1, Math.round(face.width * 0.55))
        font.weight: Font.Bold
        horizontalAlignment: Text.AlignHCenter
        verticalAlignment: Text.AlignVCenter
        Accessible.ignored: true
    }
    Label {
        x: face.width - width - face.edgeHeight
        y: face.height - height - face.edgeHeight
        z: 1
        visible: face.showsValue && face.value > 0 && face.width > 30
        text: face.value
        color: face.faintInk
        font.pixelSize: Math.max(8, Math.round(face.width * 0.2))
        font.weight: Font.DemiBold
        Accessible.ignored: true
    }
}
