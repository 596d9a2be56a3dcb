import QtQuick
import Parlor.Kit
import Parlor.Views

// A finished run's place in the score table, after its crown if it has one.
Item {
    id: block

    required property ScorePlacingView view

    implicitHeight: Math.max(crown.visible ? crown.height : 0, words.height)

    Art {
        id: crown

        anchors.verticalCenter: parent.verticalCenter
        width: Tokens.dp(Tokens.compact ? 28 : 40)
        height: width
        visible: name !== ""
        name: block.view.art
    }
    Paragraph {
        id: words

        anchors.verticalCenter: parent.verticalCenter
        x: crown.visible ? crown.width + Tokens.gap : 0
        width: block.width - x
        text: block.view.text
        color: Tokens.amber
        font.weight: Font.DemiBold
    }
}
