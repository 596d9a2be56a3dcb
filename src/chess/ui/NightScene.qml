import QtQuick
import Parlor.Kit

// The backdrop of the menu: the castle among hills, with the sky left dark for text.
Rectangle {
    id: scene

    // How far down the text reaches; in a tall window the castle stays below it.
    property real clearHeight: 0

    clip: true
    gradient: Gradient {
        GradientStop { position: 0; color: Tokens.ground }
        GradientStop { position: 0.45; color: Tokens.night }
        GradientStop { position: 1; color: Tokens.horizon }
    }

    Art {
        anchors.bottom: parent.bottom
        width: Math.max(scene.width, scene.height * 1.5)
        height: Math.round(width / 6)
        source: "art/hills.svg"
    }
    Castle {
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        height: Math.round(Tokens.wide ? Math.min(scene.height * 0.88, scene.width * 0.6)
                                       : Math.max(0, Math.min(scene.height - scene.clearHeight, scene.width * 1.1)))
    }
}
