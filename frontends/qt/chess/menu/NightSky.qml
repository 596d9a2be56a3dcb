import QtQuick
import Parlor.Kit

// Hills at night, with the top of the sky left dark for text.
Rectangle {
    id: scene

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
        name: "chess/hills"
    }
}
