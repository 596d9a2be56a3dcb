import QtQuick
import Parlor.Kit

// The backdrop of the menu: the castle among hills.
NightSky {
    id: scene

    // How far down the text reaches; in a tall window the castle stays below it.
    property real clearHeight: 0

    Castle {
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        height: Math.round(Tokens.wide ? Math.min(scene.height * 0.88, scene.width * 0.6)
                                       : Math.max(0, Math.min(scene.height - scene.clearHeight, scene.width * 1.1)))
    }
}
