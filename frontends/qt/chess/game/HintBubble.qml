import QtQuick
import Parlor.Kit

// What the coach advises.
Rectangle {
    id: bubble

    required property string text
    required property int leastHeight
    readonly property int padding: Tokens.compact ? Tokens.tight : Tokens.gap

    height: Math.max(leastHeight, advice.implicitHeight + 2 * padding)
    visible: text !== ""
    color: Tokens.tileFace

    Art {
        id: owl

        name: "opponents/owl"
        width: Tokens.compact ? 0 : bubble.leastHeight
        height: width
        visible: !Tokens.compact
        anchors.verticalCenter: parent.verticalCenter
    }
    Paragraph {
        id: advice

        objectName: "hintText"
        x: owl.width + Tokens.gap
        width: parent.width - x - bubble.padding
        anchors.verticalCenter: parent.verticalCenter
        text: bubble.text
        color: Tokens.ink
        font.pixelSize: Tokens.dp(Tokens.compact ? 11 : 14)
        lineHeight: 1
    }
}
