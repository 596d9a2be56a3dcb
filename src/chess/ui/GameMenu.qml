import QtQuick
import QtQuick.Layouts
import Parlor.Chess
import Parlor.Kit

// What can be done with the match, besides moving. It closes, and leaves the rest to whoever handles `chosen`.
Dialog {
    id: menu

    enum Entry { Level, TypeMove, OfferDraw, Resign, Reset, Leave }

    required property LiveMatch match
    property bool facing: false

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

    ColumnLayout {
        spacing: 0

        Line {
            objectName: "changeLevel"
            visible: !menu.match.twoPlayer
            text: qsTr("change level")
            onClicked: menu.choose(GameMenu.Level)
        }
        Line {
            objectName: "typeMove"
            text: qsTr("type a move")
            onClicked: menu.choose(GameMenu.TypeMove)
        }
        Line {
            objectName: "offerDraw"
            text: qsTr("offer a draw")
            onClicked: menu.choose(GameMenu.OfferDraw)
        }
        Line {
            objectName: "resign"
            text: qsTr("resign")
            onClicked: menu.choose(GameMenu.Resign)
        }
        Line {
            objectName: "reset"
            text: qsTr("reset")
            onClicked: menu.choose(GameMenu.Reset)
        }
        Toggle {
            objectName: "facing"
            visible: menu.match.twoPlayer
            text: qsTr("face to face")
            on: menu.facing
            onClicked: menu.facing = !on
        }
    }

    component Line: MenuLink {
        size: Tokens.dp(Tokens.compact ? 18 : 24)
        Layout.rightMargin: -rightPadding
    }
}
