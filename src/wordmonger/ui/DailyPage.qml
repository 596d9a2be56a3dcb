pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Parlor.Kit
import Parlor.WordMonger

// Today's board: the streak, the way in, and afterwards the result.
ListPage {
    id: page

    required property DailyMode daily
    readonly property var result: daily.result
    readonly property bool finished: result.date !== undefined
    readonly property var levels: finished ? result.levels : []
    readonly property bool fresh: !daily.triedToday

    signal runChosen(Run run)

    function startToday(): void {
        const run = daily.newRun()
        if (run) {
            run.play()
            runChosen(run)
        }
    }

    function levelLine(index: int): string {
        const line = qsTr("level %1 · %L2").arg(index + 1).arg(levels[index])
        return result.exploded && index === levels.length - 1 ? line + " · " + qsTr("boom") : line
    }

    // It names no word and no letter, so it spoils nothing.
    function shareText(): string {
        let text = qsTr("WordMonger daily board %1").arg(result.date) + "\n"
            + qsTr("%Ln point(s)", "", result.points) + " · " + qsTr("%Ln word(s)", "", result.words) + "\n"
        for (let index = 0; index < levels.length; ++index)
            text += levelLine(index) + "\n"
        return text + qsTr("%Ln day(s) in a row", "", daily.streak)
    }

    objectName: "dailyPage"
    title: qsTr("daily board")
    spacing: Tokens.compact ? Tokens.gap : Tokens.margin
    onCurrentChanged: daily.refresh()
    footer: [
        Button {
            objectName: "playDaily"
            text: page.daily.inProgress ? qsTr("resume") : page.fresh ? qsTr("play") : qsTr("back to the menu")
            primary: page.daily.inProgress || page.fresh
            focus: true
            onClicked: page.daily.inProgress ? page.runChosen(page.daily.savedRun()) : page.fresh ? page.startToday() : page.close()
        },
        Button {
            objectName: "playToday"
            visible: page.daily.inProgress && page.fresh
            text: qsTr("today’s board")
            onClicked: page.startToday()
        }
    ]

    Timer {
        running: page.current
        repeat: true
        interval: Tokens.reading
        onTriggered: page.daily.refresh()
    }
    Rectangle {
        implicitHeight: Tokens.dp(Tokens.compact ? 76 : 140)
        color: Tokens.roseFill
        Layout.fillWidth: true

        TileFace {
            id: leaf

            x: y
            y: Math.round(parent.height * 0.16)
            width: parent.height - 2 * y
            letter: page.daily.today.getDate()
        }
        Column {
            x: leaf.width + 2 * leaf.x
            width: parent.width - x - Tokens.gap
            anchors.verticalCenter: parent.verticalCenter

            Heading {
                width: parent.width
                text: page.daily.today.toLocaleDateString(Format.locale, "dddd")
                font.pixelSize: Tokens.headlineSize
            }
            Label {
                text: page.daily.today.toLocaleDateString(Format.locale, "MMMM yyyy")
                font.weight: Font.DemiBold
            }
        }
    }
    RowLayout {
        Figure {
            objectName: "streak"
            name: qsTr("streak")
            value: qsTr("%L1").arg(page.daily.streak)
            color: Tokens.amber
        }
        Figure {
            name: qsTr("best streak")
            value: qsTr("%L1").arg(page.daily.bestStreak)
        }
        Figure {
            name: qsTr("score")
            value: page.finished ? qsTr("%L1").arg(page.result.points) : page.daily.inProgress ? qsTr("%L1").arg(page.daily.saved.points) : "–"
        }
    }
    LayoutRepeater {
        model: page.levels.length

        Column {
            id: level

            required property int index

            spacing: Tokens.tight
            Layout.fillWidth: true

            Caption {
                text: page.levelLine(level.index)
                color: Tokens.text
            }
            Meter {
                width: level.width
                value: page.levels[level.index] / Math.max(1, page.result.points)
            }
        }
    }
    Button {
        objectName: "copyResult"
        visible: page.finished
        text: qsTr("copy the result")
        primary: true
        Layout.fillWidth: true
        Layout.topMargin: Tokens.tight
        onClicked: {
            page.daily.copy(page.shareText())
            toast.show(qsTr("The result is on the clipboard. It gives no word away."))
        }
    }
    Paragraph {
        text: page.daily.savedIsOlder ? qsTr("An earlier day’s try is unfinished. Starting today’s board ends it.")
            : page.daily.inProgress ? qsTr("Your try is saved, just as you left it.")
            : page.fresh ? qsTr("Three levels, and the same tiles and gems for everyone today. You have one try; leaving only pauses it.")
            : qsTr("That was today’s try. A new board comes at midnight.")
    }
    Toast {
        id: toast

        parent: page
    }
}
