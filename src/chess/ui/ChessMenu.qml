import QtQuick
import QtQuick.Layouts
import Parlor.Chess
import Parlor.Kit

Page {
    id: page

    required property ChessGame game
    readonly property Words words: Words {}
    readonly property int side: Tokens.wide && !Tokens.compact ? Tokens.dp(64) : Tokens.margin

    function choose(saved: SavedMatch): void {
        if (!saved.exists) {
            startNew(saved)
            return
        }
        resumeDialog.saved = saved
        resumeDialog.open()
    }

    function startNew(saved: SavedMatch): void {
        if (!current)
            return
        if (saved === game.singlePlayer) {
            open(setupPage, { game: game, gamePage: gamePage })
            return
        }
        game.startTwoPlayer()
        open(gamePage, { game: game })
    }

    function practise(): void {
        if (!current)
            return
        game.coach.practiseDue()
        open(practicePage, { coach: game.coach })
    }

    function summary(saved: SavedMatch): string {
        if (saved === game.singlePlayer)
            return qsTr("%1 · move %L2").arg(words.opponent(saved.level, saved.engine)).arg(saved.moveNumber)
        return qsTr("%1 · move %L2").arg(words.toMove(saved.turn)).arg(saved.moveNumber)
    }

    objectName: "chessMenu"
    title: qsTr("chess")
    scheme: Tokens.Amber
    scroller: body
    Component.onCompleted: {
        game.coach.shelf.refresh()
        const lost = [game.singlePlayer, game.twoPlayer].filter(saved => saved.setAsideIfUnreadable())
        if (lost.length > 0)
            notice.show(qsTr("A saved game is damaged or from a newer version, and could not be read. It has been set aside, not deleted."))
    }

    NightScene {
        anchors.fill: parent
        clearHeight: column.y + body.y + body.contentHeight
    }
    ColumnLayout {
        id: column

        x: page.side - Tokens.margin
        y: Tokens.compact ? Tokens.tight : Tokens.wide ? Tokens.section : Tokens.margin
        width: Math.min(Tokens.wide ? page.width / 2 : page.width, Tokens.columnWidth)
        height: page.height - y
        spacing: Tokens.compact ? Tokens.tight : Tokens.margin

        PageHeader {
            page: page
            Layout.leftMargin: Tokens.margin
        }
        Scroller {
            id: body

            Layout.fillWidth: true
            Layout.fillHeight: true

            Menu {
                MenuLink {
                    objectName: "singlePlayer"
                    text: qsTr("single player")
                    detail: page.game.singlePlayer.exists ? page.summary(page.game.singlePlayer) : ""
                    focus: true
                    onClicked: page.choose(page.game.singlePlayer)
                }
                MenuLink {
                    objectName: "twoPlayer"
                    text: qsTr("two player")
                    detail: page.game.twoPlayer.exists ? page.summary(page.game.twoPlayer) : ""
                    onClicked: page.choose(page.game.twoPlayer)
                }
                MenuLink {
                    objectName: "howToPlay"
                    text: qsTr("how to play")
                    onClicked: page.open(guidePage, {})
                }
                MenuLink {
                    objectName: "records"
                    text: qsTr("records")
                    onClicked: page.open(recordsPage, { game: page.game })
                }
                MenuLink {
                    objectName: "options"
                    text: qsTr("options")
                    onClicked: page.open(optionsPage, { settings: page.game.settings })
                }
            }
            // The second group: a Button for each way to reach other games.
            ButtonRow {
                Layout.fillWidth: true
                Layout.topMargin: Tokens.compact ? 0 : Tokens.gap

                Button {
                    objectName: "saves"
                    text: qsTr("saves")
                    onClicked: page.open(savesPage, { game: page.game, gamePage: gamePage })
                }
                Button {
                    objectName: "openPgn"
                    text: qsTr("open pgn")
                    onClicked: page.open(openPage, { game: page.game })
                }
            }
            ButtonRow {
                Layout.fillWidth: true

                Button {
                    objectName: "recent"
                    text: qsTr("review")
                    onClicked: page.open(recentPage, { coach: page.game.coach })
                }
                Button {
                    readonly property int due: page.game.coach.shelf.due

                    objectName: "practice"
                    text: due > 0 ? qsTr("practice · %L1").arg(due) : qsTr("practice")
                    primary: due > 0
                    Accessible.description: due > 0 ? qsTr("%n puzzle(s) still due.", "", due) : ""
                    onClicked: page.practise()
                }
            }
        }
    }
    ResumeDialog {
        id: resumeDialog

        saved: page.game.singlePlayer
        summary: page.summary(saved)
        onClosed: page.forceActiveFocus()
        onNewGameChosen: page.startNew(saved)
        onResumeChosen: {
            page.game.resume(saved)
            page.open(gamePage, { game: page.game })
        }
    }
    Toast {
        id: notice

        objectName: "chessNotice"
    }
    Component {
        id: setupPage

        SetupPage {}
    }
    Component {
        id: guidePage

        GuidePage {}
    }
    Component {
        id: recordsPage

        RecordsPage {}
    }
    Component {
        id: savesPage

        SavesPage {}
    }
    Component {
        id: optionsPage

        ChessOptions {}
    }
    Component {
        id: openPage

        OpenPage {}
    }
    Component {
        id: recentPage

        RecentPage {}
    }
    Component {
        id: practicePage

        PracticePage {}
    }
    Component {
        id: gamePage

        GamePage {}
    }
}
