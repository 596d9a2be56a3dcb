pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Parlor.Kit
import Parlor.WordMonger

Page {
    id: page

    required property WordMonger game
    readonly property string loadError: game.classic.loadError || game.daily.loadError || game.relaxed.loadError
    readonly property int side: Tokens.wide && !Tokens.compact ? Tokens.dp(64) : Tokens.margin

    // Opens over this page, or over the daily one.
    function show(mode: PlayMode, run: Run): void {
        stack.push(gamePage, { game: game, mode: mode, run: run, scoresPage: scoresPage })
    }

    function start(mode: PlayMode): void {
        const run = mode.newRun()
        run.play()
        show(mode, run)
    }

    function choose(mode: PlayMode): void {
        resumeDialog.mode = mode
        if (mode.inProgress)
            resumeDialog.open()
        else if (current)
            start(mode)
    }

    function progress(mode: PlayMode): string {
        return mode.inProgress ? qsTr("level %1 · %L2").arg(mode.saved.level).arg(mode.saved.points) : ""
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
            detail: page.progress(page.game.classic)
            focus: true
            onClicked: page.choose(page.game.classic)
        }
        MenuLink {
            objectName: "daily"
            text: qsTr("daily board")
            detail: page.progress(page.game.daily) || (page.game.daily.streak > 0 ? qsTr("%Ln day(s) in a row", "", page.game.daily.streak) : "")
            onClicked: page.open(dailyPage, { daily: page.game.daily })
        }
        MenuLink {
            objectName: "relaxed"
            text: qsTr("relaxed")
            detail: page.progress(page.game.relaxed)
            onClicked: page.choose(page.game.relaxed)
        }
        MenuLink {
            objectName: "scores"
            text: qsTr("scores")
            onClicked: page.open(scoresPage, { game: page.game, mode: page.game.classic })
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
        // The second row: a Button for each way to look back.
        ButtonRow {
            visible: children.length > 0
            Layout.fillWidth: true
            Layout.topMargin: Tokens.tight

            Button {
                objectName: "wordBook"
                text: qsTr("word book")
                onClicked: page.open(wordBookPage, { book: page.game.wordBook() })
            }
            Button {
                objectName: "replays"
                text: qsTr("replays")
                onClicked: page.open(replaysPage, { game: page.game })
            }
        }
        Paragraph {
            visible: page.loadError !== ""
            text: qsTr("Your saved run could not be read, and has been set aside: %1").arg(page.loadError)
            color: Tokens.amber
            font.pixelSize: Tokens.captionSize
        }
    }
    Dialog {
        id: resumeDialog

        property PlayMode mode: page.game.classic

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
                    page.show(resumeDialog.mode, resumeDialog.mode.savedRun())
                }
            },
            Button {
                objectName: "newGame"
                text: qsTr("new game")
                onClicked: {
                    resumeDialog.close()
                    page.start(resumeDialog.mode)
                }
            }
        ]

        RowLayout {
            Figure {
                name: qsTr("score")
                value: qsTr("%L1").arg(resumeDialog.mode.saved.points)
            }
            Figure {
                name: qsTr("level")
                value: resumeDialog.mode.saved.level
            }
        }
    }
    Component {
        id: gamePage

        GamePage {}
    }
    Component {
        id: dailyPage

        DailyPage {
            onRunChosen: run => {
                if (current)
                    page.show(page.game.daily, run)
            }
        }
    }
    Component {
        id: scoresPage

        ScoresPage {}
    }
    Component {
        id: wordBookPage

        WordBookPage {}
    }
    Component {
        id: replaysPage

        ReplaysPage {}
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
