import QtQuick
import QtQuick.Layouts
import Parlor.Chess
import Parlor.Kit

// Chooses an opponent for playing on from the viewer's position.
Confirmation {
    id: dialog

    required property ChessGame game
    property bool twoPlayer: false
    readonly property SavedMatch replaced: twoPlayer ? game.twoPlayer : game.singlePlayer

    signal started

    title: qsTr("play on from here")
    action: qsTr("play")
    onAboutToShow: picker.level = game.usualLevel()
    onConfirmed: {
        game.exchange.playOn(twoPlayer, picker.level)
        started()
    }

    ButtonRow {
        Layout.fillWidth: true

        Choice {
            objectName: "againstComputer"
            text: qsTr("single player")
            chosen: !dialog.twoPlayer
            fill: chosen ? Tokens.line : Tokens.raised
            onClicked: dialog.twoPlayer = false
        }
        Choice {
            objectName: "againstFriend"
            text: qsTr("two player")
            chosen: dialog.twoPlayer
            fill: chosen ? Tokens.line : Tokens.raised
            onClicked: dialog.twoPlayer = true
        }
    }
    Paragraph {
        visible: dialog.replaced.exists
        text: qsTr("This replaces your game in progress.")
        color: Tokens.amber
    }
    LevelPicker {
        id: picker

        visible: !dialog.twoPlayer
        levels: dialog.game.levels
    }
}
