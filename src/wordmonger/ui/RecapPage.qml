pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Parlor.Kit
import Parlor.WordMonger

// The words played and missed in a level or a run, each on the board as it stood.
Page {
    id: page

    required property WordMonger game
    required property Replay replay
    // 0 for the whole run.
    property int level: 0
    property bool showsMissed: true
    readonly property var entries: showsMissed ? lists.missed : lists.played
    readonly property var entry: entries[list.currentIndex] ?? null
    readonly property bool roomy: Tokens.wide && !Tokens.compact
    readonly property int pitch: Tokens.wide ? Math.min(width * 0.5, height - 2 * column.y) / 7
        : Math.min(column.width, height * (Tokens.compact ? 0.37 : 0.4)) / 7
    readonly property int boardRoom: Tokens.wide && entry ? 7 * pitch + 2 * Tokens.section : 0

    objectName: "recapPage"
    title: level > 0 ? qsTr("level %1").arg(level) : qsTr("recap")
    scroller: meaning
    onEntriesChanged: list.currentIndex = 0
    Component.onCompleted: lists.compute(replay, level)

    RecapLists {
        id: lists
    }
    ColumnLayout {
        id: column

        x: Math.round((page.width - width + page.boardRoom) / 2)
        y: Tokens.compact ? Tokens.tight : Tokens.wide ? Tokens.section : Tokens.margin
        width: Math.min(Tokens.wide ? Tokens.panelWidth : Tokens.columnWidth,
                        page.width - 2 * Tokens.margin - (Tokens.wide ? page.width * 0.5 + 2 * Tokens.section : 0))
        height: page.height - 2 * y
        spacing: Tokens.gap

        PageHeader {
            page: page

            IconButton {
                objectName: "watch"
                visible: page.level === 0 && page.replay.status === Replay.Ready
                glyph: "play"
                text: qsTr("watch")
                onClicked: actions.watch(page.replay)
            }
            IconButton {
                objectName: "saveReplay"
                visible: page.level === 0 && page.replay.status === Replay.Ready
                glyph: "save"
                text: qsTr("save the replay")
                onClicked: actions.save(page.replay)
            }
        }
        Item {
            id: boardSlot

            visible: !Tokens.wide && page.entry !== null
            implicitHeight: 7 * page.pitch
        }
        Scroller {
            id: meaning

            visible: page.entry !== null
            inset: 0
            bottomInset: 0
            Layout.fillWidth: true
            Layout.preferredHeight: Tokens.dp(Tokens.compact ? 46 : page.roomy ? 120 : 68)

            Heading {
                visible: page.roomy
                text: page.entry?.word ?? ""
                color: Tokens.accent
                font.pixelSize: Tokens.headlineSize
                Layout.fillWidth: true
            }
            Definition {
                objectName: "recapDefinition"
                word: page.entry?.word ?? ""
                withPart: true
                font.pixelSize: Tokens.compact ? Tokens.captionSize : Tokens.bodySize
                Layout.fillWidth: true
            }
        }
        ButtonRow {
            visible: page.replay.status === Replay.Ready
            Layout.fillWidth: true

            Choice {
                objectName: "missed"
                text: qsTr("missed")
                chosen: page.showsMissed
                focus: true
                onClicked: page.showsMissed = true
            }
            Choice {
                objectName: "played"
                text: qsTr("played")
                chosen: !page.showsMissed
                onClicked: page.showsMissed = false
            }
        }
        ReplayStatus {
            replay: page.replay
        }
        Paragraph {
            visible: page.replay.status === Replay.Ready && page.entries.length === 0
            text: !lists.ready ? qsTr("Looking through every board…")
                : page.showsMissed ? qsTr("You missed nothing.") : qsTr("No word was played. See “missed” for what was there.")
        }
        List {
            id: list

            objectName: "recapList"
            model: page.entries.length
            spacing: Tokens.hairline
            Layout.fillWidth: true
            Layout.fillHeight: true
            Accessible.name: page.showsMissed ? qsTr("missed") : qsTr("played")

            delegate: RecapRow {
                required property int index

                width: list.width
                entry: page.entries[index] ?? { word: "", points: 0, level: 0 }
                showsLevel: page.level === 0
                chosen: ListView.isCurrentItem
                onClicked: list.currentIndex = index
            }
        }
    }
    RecapBoard {
        x: Tokens.wide ? column.x - page.boardRoom : Math.round((page.width - width) / 2)
        y: Tokens.wide ? Math.round((page.height - height) / 2) : column.y + boardSlot.y
        visible: page.entry !== null
        entry: page.entry ?? blank
        pitch: page.pitch
    }
    ReplayActions {
        id: actions

        game: page.game
        page: page
    }
}
