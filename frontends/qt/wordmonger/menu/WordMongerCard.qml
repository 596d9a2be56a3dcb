import QtQuick
import Parlor.Kit
import Parlor.Views

GameCard {
    id: card

    required property WordMongerCardView view

    control: view.control
    fill: Tokens.roseFill

    TumblingWord {
        x: card.inset
        y: Math.max(card.inset, card.height * 0.29 - height / 2)
        width: Math.min(card.width - 2 * card.inset, card.height * 1.35)
    }
}
