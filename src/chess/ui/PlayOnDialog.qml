import QtQuick
import QtQuick.Layouts
import Parlor.Chess
import Parlor.Kit

// Chooses an opponent for playing on from the viewer's position.
Confirmation {
    id: dialog

    required property ChessGame game
    readonly property MatchSetup setup: game.table.setup
    readonly property bool twoPlayer: setup.twoPlayer
    readonly property SavedMatch replaced: twoPlayer ? game.twoPlayer : game.singlePlayer

    signal started

    title: qsTr("play on from here")
    action: qsTr("play")
    onAboutToShow: setup.recallUsual()
    onConfirmed: {
        game.exchange.playOn()
        started()
    }

    ButtonRow {
        Layout.fillWidth: true

        Choice {
            objectName: "againstComputer"
            text: qsTr("single player")
            chosen: !dialog.twoPlayer
            fill: chosen ? Tokens.line : Tokens.raised
            onClicked: dialog.setup.twoPlayer = false
        }
        Choice {
            objectName: "againstFriend"
            text: qsTr("two player")
            chosen: dialog.twoPlayer
            fill: chosen ? Tokens.line : Tokens.raised
            onClicked: dialog.setup.twoPlayer = true
        }
    }
    Paragraph {
        visible: dialog.replaced.exists
        text: qsTr("This replaces your game in progress.")
        color: Tokens.amber
    }
    OpponentPicker {
        visible: !dialog.twoPlayer
        setup: dialog.setup
    }
}
