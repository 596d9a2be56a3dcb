import QtQuick
import Parlor.Kit
import Parlor.WordMonger

GameCard {
    id: card

    required property WordMonger game

    objectName: "wordmonger"
    text: "wordmonger"
    fill: Tokens.roseFill
    status: game.classic.inProgress ? qsTr("continue · level %1 · %L2").arg(game.classic.saved.level).arg(game.classic.saved.points)
          : game.daily.streak > 0 && !game.daily.triedToday ? qsTr("today’s board is waiting") : qsTr("slide, spell, survive")
    entry: Qt.resolvedUrl("WordMongerMenu.qml")
    entryProperties: ({ game })

    TumblingWord {
        x: card.inset
        y: Math.max(card.inset, card.height * 0.29 - height / 2)
        width: Math.min(card.width - 2 * card.inset, card.height * 1.35)
    }
}
