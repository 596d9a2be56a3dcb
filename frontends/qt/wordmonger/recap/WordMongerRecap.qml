pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Parlor.Host
import Parlor.Kit
import Parlor.Views

// The words played and missed in a level or a run, each on the board as it stood.
Page {
    id: page

    required property WordMongerRecapView view
    readonly property bool hasBoard: view.board.present
    readonly property int chosenRow: view.chosenRow
    readonly property bool roomy: Tokens.wide && !Tokens.compact
    readonly property int pitch: (Tokens.wide ? Math.min(width * 0.5, height - 2 * column.y)
        : Math.min(column.width, height * (Tokens.compact ? 0.37 : 0.4))) / board.across
    readonly property int boardRoom: Tokens.wide && hasBoard ? board.width + 2 * Tokens.section : 0

    objectName: "recapPage"
    scroller: meaning
    onChosenRowChanged: list.currentIndex = chosenRow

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

            Repeater {
                model: page.view.actions

                IconButton {
                    required property ControlView item

                    control: item
                }
            }
        }
        Item {
            id: boardSlot

            visible: !Tokens.wide && page.hasBoard
            implicitHeight: board.height
        }
        Scroller {
            id: meaning

            visible: page.hasBoard
            inset: 0
            bottomInset: 0
            Layout.fillWidth: true
            Layout.preferredHeight: Tokens.dp(Tokens.compact ? 46 : page.roomy ? 120 : 68)

            Heading {
                visible: page.roomy
                text: page.view.board.word
                color: Tokens.accent
                font.pixelSize: Tokens.headlineSize
                Layout.fillWidth: true
            }
            Caption {
                objectName: "recapDefinition"
                text: page.view.board.definition
                wrapMode: Text.Wrap
                font.pixelSize: Tokens.compact ? Tokens.captionSize : Tokens.bodySize
                Layout.fillWidth: true
            }
        }
        ButtonRow {
            Layout.fillWidth: true

            Repeater {
                model: page.view.tabs

                Choice {
                    required property ControlView item

                    control: item
                }
            }
        }
        Paragraph {
            visible: text !== ""
            text: page.view.message
        }
        LongList {
            id: list

            view: page.view.words
            spacing: Tokens.hairline
            bottomMargin: 0
            focus: false
            onCurrentIndexChanged: if (currentIndex >= 0 && currentIndex !== page.chosenRow) App.choose(page.view.choiceKey, currentIndex)
            Layout.fillWidth: true
            Layout.fillHeight: true
        }
    }
    RecapBoard {
        id: board

        x: Tokens.wide ? column.x - page.boardRoom : Math.round((page.width - width) / 2)
        y: Tokens.wide ? Math.round((page.height - height) / 2) : column.y + boardSlot.y
        visible: page.hasBoard
        view: page.view.board
        pitch: page.pitch
    }
}
