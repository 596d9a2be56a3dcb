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
    readonly property MatchSetup setup: game.table.setup
    readonly property Diagram start: Diagram {
        // One of Chess960's arrays stands for them all.
        fen: page.setup.chess960 ? "nrbkqbrn/pppppppp/8/8/8/8/PPPPPPPP/NRBKQBRN w" : "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w"
    }
    readonly property int previewSquare: Math.floor(Math.min(height - 2 * Tokens.section, width * 0.52) / 8)

    objectName: "setupPage"
    title: qsTr("new game")
    asideWidth: Tokens.wide ? 8 * previewSquare + 2 * Tokens.section : 0
    maximumWidth: Tokens.wide ? Tokens.dp(480) : Tokens.columnWidth
    Component.onCompleted: setup.recallUsual()
    aside: Repeater {
        model: Tokens.wide ? 1 : 0

        Board {
            objectName: "preview"
            x: 2 * Tokens.section
            y: Math.round((page.height - height) / 2)
            model: page.start.board
            squareSize: page.previewSquare
            flipped: page.setup.player === Chess.Black
            explorable: false
        }
    }
    footer: Button {
        objectName: "play"
        text: qsTr("play")
        primary: true
        focus: true
        onClicked: {
            page.setup.start()
            page.replaceWith(page.gamePage, { game: page.game })
        }
    }

    Section {
        visible: !Tokens.compact
        text: qsTr("opponent")
    }
    OpponentPicker {
        setup: page.setup
    }
    Section {
        text: qsTr("play as")
        Layout.topMargin: Tokens.compact ? 0 : Tokens.gap
    }
    ButtonRow {
        implicitHeight: white.implicitHeight
        Layout.fillWidth: true

        SideChoice {
            id: white

            objectName: "white"
            side: Chess.White
            chosen: page.setup.player === side
            onClicked: page.setup.player = side
        }
        SideChoice {
            objectName: "black"
            side: Chess.Black
            chosen: page.setup.player === side
            onClicked: page.setup.player = side
        }
    }
    GameOptions {
        setup: page.setup
    }
}
