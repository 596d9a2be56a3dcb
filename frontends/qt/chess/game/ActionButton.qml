import QtQuick
import Parlor.Kit

// A button under the board, with its icon before its label where both fit.
Button {
    id: button

    readonly property bool hasIcon: !Tokens.compact && control.icon !== "" && words.advanceWidth + icon.width + Tokens.dp(14) < width

    horizontalPadding: Tokens.tight
    leftPadding: hasIcon ? icon.width + Tokens.gap : Tokens.tight

    TextMetrics {
        id: words
        font.family: Tokens.family
        font.pixelSize: Tokens.bodySize
        text: button.text
    }

    Art {
        id: icon
        x: Math.round((button.width - words.advanceWidth - width - Tokens.tight) / 2) - Tokens.hairline
        anchors.verticalCenter: parent.verticalCenter
        width: Tokens.dp(20)
        height: width
        visible: button.hasIcon
        name: button.control.icon
    }
}
