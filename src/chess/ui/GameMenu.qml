import QtQuick
import QtQuick.Layouts
import Parlor.Chess
import Parlor.Kit
import Parlor.Platform

// What can be done with the match, besides moving. It closes, and leaves the rest to whoever handles `chosen`.
Dialog {
    id: menu

    enum Entry { Level, Theme, Sound, Save, Share, TypeMove, OfferDraw, Resign, Reset, Leave }

    required property LiveMatch match
    required property Settings settings

    signal chosen(int entry)

    function choose(entry: int): void {
        close()
        chosen(entry)
    }

    title: qsTr("game menu")
    onAboutToShow: backToGame.focus = true
    buttons: [
        Button {
            id: backToGame

            objectName: "cancel"
            text: qsTr("back to game")
            primary: true
            onClicked: menu.cancel()
        },
        Button {
            objectName: "mainMenu"
            text: qsTr("main menu")
            onClicked: menu.choose(GameMenu.Leave)
        }
    ]

    GridLayout {
        columns: 2
        rowSpacing: Tokens.gap
        columnSpacing: Tokens.gap

        Block {
            objectName: "changeLevel"
            visible: !menu.match.twoPlayer
            text: qsTr("level")
            onClicked: menu.choose(GameMenu.Level)
        }
        Block {
            objectName: "theme"
            text: qsTr("theme")
            onClicked: menu.choose(GameMenu.Theme)
        }
        Block {
            objectName: "sound"
            text: qsTr("sound")
            onClicked: menu.choose(GameMenu.Sound)
        }
        Block {
            objectName: "save"
            text: qsTr("save")
            onClicked: menu.choose(GameMenu.Save)
        }
        Block {
            objectName: "share"
            text: qsTr("share")
            onClicked: menu.choose(GameMenu.Share)
        }
        Block {
            objectName: "typeMove"
            text: qsTr("type a move")
            onClicked: menu.choose(GameMenu.TypeMove)
        }
        Block {
            objectName: "reset"
            text: qsTr("reset")
            onClicked: menu.choose(GameMenu.Reset)
        }
        Block {
            objectName: "offerDraw"
            text: qsTr("offer a draw")
            onClicked: menu.choose(GameMenu.OfferDraw)
        }
        Block {
            objectName: "resign"
            text: qsTr("resign")
            onClicked: menu.choose(GameMenu.Resign)
        }
    }
    Toggle {
        objectName: "facing"
        visible: menu.match.twoPlayer
        text: qsTr("face to face")
        on: menu.settings.faceToFace
        onClicked: menu.settings.faceToFace = !on
    }

    component Block: Button {
        Layout.fillWidth: true
        Layout.preferredWidth: 1
    }
}
