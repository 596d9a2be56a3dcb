import QtQuick
import QtQuick.Layouts
import Parlor.Chess
import Parlor.Kit

ListPage {
    id: page

    required property ChessGame game
    // The menu's: a page made from a component declared here would stop working when it replaces this one.
    required property Component gamePage
    property int side: Chess.White

    objectName: "setupPage"
    title: qsTr("new game")
    footer: Button {
        objectName: "play"
        text: qsTr("play")
        primary: true
        focus: true
        onClicked: {
            page.game.startSinglePlayer(picker.level, page.side)
            page.replaceWith(page.gamePage, { game: page.game })
        }
    }

    Section {
        text: qsTr("level")
    }
    LevelPicker {
        id: picker

        levels: page.game.levels
        level: page.game.usualLevel()
    }
    Section {
        text: qsTr("play as")
    }
    ButtonRow {
        implicitHeight: white.implicitHeight
        Layout.fillWidth: true

        SideChoice {
            id: white

            objectName: "white"
            side: Chess.White
            chosen: page.side === side
            onClicked: page.side = side
        }
        SideChoice {
            objectName: "black"
            side: Chess.Black
            chosen: page.side === side
            onClicked: page.side = side
        }
    }
}
