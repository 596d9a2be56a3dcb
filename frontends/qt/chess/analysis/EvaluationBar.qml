import QtQuick
import Parlor.Kit
import Parlor.Views

// White's share of the winning chances, which grows from White's side of the board.
Rectangle {
    id: bar

    required property EvaluationBarView view
    property real share: view.present ? view.share : 0.5

    visible: view.present
    color: Tokens.blackShare
    Accessible.role: Accessible.Graphic
    Accessible.name: view.spoken

    Behavior on share { Ease { duration: Tokens.page } }

    Rectangle {
        y: bar.view.flipped ? 0 : bar.height - height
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
