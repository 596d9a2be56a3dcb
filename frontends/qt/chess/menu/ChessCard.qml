import QtQuick
import Parlor.Kit
import Parlor.Views

// Chess in the launcher.
GameCard {
    id: card

    required property ChessCardView view

    control: view.control
    statusColor: Tokens.amber
    fill: Tokens.night

    Castle {
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        height: Math.round(Math.min(card.height * 0.92, card.width * 0.72))
    }
    Art {
        x: Math.round(card.inset * 0.3)
        y: Math.round(card.height * 0.09)
        width: Math.round(Math.min(card.height * 0.45, card.width * 0.36))
        height: width
        name: "chess/wood-white-knight"
    }
}
