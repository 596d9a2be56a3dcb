import QtQuick
import Parlor.Kit
import Parlor.Views

// A finished run's score, beside the way to its recap.
Item {
    id: block

    required property FinalScoreView view

    implicitHeight: Math.max(figure.height, recap.height)

    Figure {
        id: figure

        objectName: "finalScore"
        width: Math.max(Tokens.target, recap.x - Tokens.gap)
        name: block.view.score.name
        value: block.view.score.value
        color: Tokens.toned(block.view.score.tone, Tokens.text)
        size: Tokens.figureSize
    }
    Button {
        id: recap

        anchors.right: parent.right
        anchors.verticalCenter: parent.verticalCenter
        control: block.view.recap
        horizontalPadding: Tokens.margin
    }
}
