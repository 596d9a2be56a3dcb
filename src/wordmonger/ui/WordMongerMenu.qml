import QtQuick
import QtQuick.Layouts
import Parlor.Kit
import Parlor.WordMonger

Page {
    id: page

    required property WordMonger game
    readonly property int side: Tokens.wide && !Tokens.compact ? Tokens.dp(64) : Tokens.margin

    function show(run: Run): void {
        open(gamePage, { game: game, run: run, scoresPage: scoresPage })
    }

    function start(run: Run): void {
        run.play()
        show(run)
    }

    objectName: "wordMongerMenu"
    title: "wordmonger"
    scheme: Tokens.Rose

    PageHeader {
        id: header

        x: page.side
        y: Tokens.compact ? Tokens.tight : Tokens.wide ? Tokens.section : Tokens.margin
        width: page.width - 2 * x
        page: page
    }
    Rectangle {
        id: banner

        x: Tokens.wide ? page.width * 0.46 : 0
        y: Tokens.wide ? 0 : header.y + header.height + (Tokens.compact ? Tokens.tight : Tokens.margin)
        width: page.width - x
        height: Tokens.wide ? page.height : Math.min(page.width, page.height - y - menu.height - 2 * Tokens.section)
        color: Tokens.roseFill
        clip: true

        Art {
            anchors.centerIn: parent
            width: Math.max(parent.width, parent.height)
            height: width
            source: "art/backdrop.svg"
        }
        TumblingWord {
            anchors.centerIn: parent
            width: Math.min(parent.width * 0.82, parent.height * 2.6)
        }
    }
    Menu {
        id: menu

        x: page.side
        y: Tokens.wide ? (page.height + header.height - height) / 2 : banner.y + banner.height + Tokens.section
        width: (Tokens.wide ? banner.x : page.width) - 2 * x

        MenuLink {
            objectName: "play"
            text: qsTr("play")
            detail: page.game.inProgress ? qsTr("level %1 · %L2").arg(page.game.saved.level).arg(page.game.saved.points) : ""
            focus: true
            onClicked: page.game.inProgress ? resumeDialog.open() : page.start(page.game.newRun())
        }
        MenuLink {
            objectName: "scores"
            text: qsTr("scores")
            onClicked: page.open(scoresPage, { scores: page.game.scores })
        }
        MenuLink {
            objectName: "rules"
            text: qsTr("rules")
            onClicked: page.open(rulesPage, {})
        }
        MenuLink {
            objectName: "options"
            text: qsTr("options")
            onClicked: page.open(optionsPage, { settings: page.game.settings })
        }
        Paragraph {
            visible: page.game.loadError !== ""
            text: qsTr("Your saved run could not be read, and has been set aside: %1").arg(page.game.loadError)
            color: Tokens.amber
            font.pixelSize: Tokens.captionSize
        }
    }
    Dialog {
        id: resumeDialog

        title: qsTr("carry on?")
        message: qsTr("You have a run in progress. A new game ends it.")
        buttons: [
            Button {
                objectName: "resume"
                text: qsTr("resume")
                primary: true
                focus: true
                onClicked: {
                    resumeDialog.close()
                    page.show(page.game.savedRun())
                }
            },
            Button {
                objectName: "newGame"
                text: qsTr("new game")
                onClicked: {
                    resumeDialog.close()
                    page.start(page.game.newRun())
                }
            }
        ]

        RowLayout {
            Figure {
                name: qsTr("score")
                value: qsTr("%L1").arg(page.game.saved.points)
            }
            Figure {
                name: qsTr("level")
                value: page.game.saved.level
            }
        }
    }
    Component {
        id: gamePage

        GamePage {}
    }
    Component {
        id: scoresPage

        ScoresPage {}
    }
    Component {
        id: rulesPage

        RulesPage {}
    }
    Component {
        id: optionsPage

        WordMongerOptions {}
    }
}
