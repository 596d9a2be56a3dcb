import QtQuick
import Parlor.Chess
import Parlor.Kit

// Chess in the launcher.
GameCard {
    id: card

    required property ChessGame game
    readonly property SavedMatch single: game.singlePlayer
    readonly property url openPage: Qt.resolvedUrl("OpenPage.qml")
    readonly property Words words: Words {}
    readonly property BoardTheme theme: BoardTheme {}

    objectName: "chess"
    text: qsTr("chess")
    status: single.exists ? (single.turn === single.player ? qsTr("your move") : qsTr("computer’s move"))
          : game.twoPlayer.exists ? words.toMove(game.twoPlayer.turn) : qsTr("one or two players")
    statusColor: Tokens.amber
    fill: Tokens.night
    entry: Qt.resolvedUrl("ChessMenu.qml")
    intro: Qt.resolvedUrl("TitlePage.qml")
    entryProperties: ({ game: game })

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
        source: card.theme.piece(Chess.White, Chess.Knight)
    }
}
