import QtQuick
import Parlor.Kit
import Parlor.WordMonger

GameCard {
    id: card

    required property WordMonger game

    objectName: "wordmonger"
    text: "wordmonger"
    fill: Tokens.roseFill
    status: game.inProgress ? qsTr("continue · level %1 · %L2").arg(game.saved.level).arg(game.saved.points)
                            : qsTr("slide, spell, survive")
    entry: Qt.resolvedUrl("WordMongerMenu.qml")
    entryProperties: ({ game })

    TumblingWord {
        x: card.inset
        y: Math.max(card.inset, card.height * 0.29 - height / 2)
        width: Math.min(card.width - 2 * card.inset, card.height * 1.35)
    }
}
