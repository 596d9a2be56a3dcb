pragma ComponentBehavior: Bound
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
    readonly property Diagram start: Diagram {}
    readonly property int previewSquare: Math.floor(Math.min(height - 2 * Tokens.section, width * 0.52) / 8)

    objectName: "setupPage"
    title: qsTr("new game")
    asideWidth: Tokens.wide ? 8 * previewSquare + 2 * Tokens.section : 0
    maximumWidth: Tokens.wide ? Tokens.dp(480) : Tokens.columnWidth
    aside: Repeater {
        model: Tokens.wide ? 1 : 0

        Board {
            objectName: "preview"
            x: 2 * Tokens.section
            y: Math.round((page.height - height) / 2)
            model: page.start.board
            squareSize: page.previewSquare
            flipped: page.side === Chess.Black
            explorable: false
        }
    }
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
