import QtQuick
import Parlor.Kit

// White's share of the winning chances, which grows from White's side of the board.
Rectangle {
    id: bar

    // From 0 to 1.
    property real share: 0.5
    property bool flipped: false

    color: Tokens.blackShare

    Behavior on share { Ease { duration: Tokens.page } }

    Rectangle {
        y: bar.flipped ? 0 : bar.height - height
        width: bar.width
        height: Math.round(bar.height * bar.share)
        color: Tokens.whiteShare
    }
    Rectangle {
        anchors.verticalCenter: parent.verticalCenter
        width: bar.width
        height: Tokens.hairline
        color: Tokens.evenShare
    }
}
