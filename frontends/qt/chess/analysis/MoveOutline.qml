pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlor.Host
import Parlor.Kit
import Parlor.Views

// A game with its side lines and comments. It scrolls to the move on the board. The step keys reach its moves, not Tab.
Scroller {
    id: outline

    required property MoveOutlineView view
    readonly property Grades marks: Grades {}
    readonly property int indent: Tokens.dp(12)
    property Item shownMove: null

    objectName: view.key
    inset: 0
    bottomInset: 0
    spacing: 0
    clip: true
    onShownMoveChanged: follow.restart()
    onHeightChanged: follow.restart()
    Accessible.role: Accessible.List
    Accessible.name: view.label

    Paragraph {
        visible: outline.view.rows.count === 0
        text: outline.view.emptyText
        font.pixelSize: Tokens.captionSize
    }

    Column {
        Layout.fillWidth: true

        Repeater {
            model: outline.view.rows

            Item {
                id: row

                required property TreeRowView item

                width: outline.width - Tokens.gap
                height: words.height

                Rectangle {
                    x: words.x - outline.indent / 2
                    width: Tokens.hairline
                    height: row.height
                    visible: row.item.depth > 0
                    color: Tokens.line
                }

                Column {
                    id: words
                    x: Math.min(row.item.depth, 6) * outline.indent
                    width: row.width - x

                    Comment { text: row.item.preface }

                    Flow {
                        width: words.width

                        Repeater {
                            model: row.item.moves

                            Word { main: row.item.depth === 0 }
                        }
                    }

                    Comment { text: row.item.comment }
                }
            }
        }

        // Waits until the rows have been laid out.
        Timer {
            id: follow
            interval: 30
            onTriggered: outline.shownMove ? outline.reveal(outline.shownMove) : outline.scrollBy(-outline.contentY)
        }
    }

    component Comment: Paragraph {
        width: parent.width
        leftPadding: Tokens.tight
        visible: text !== ""
        font.pixelSize: Tokens.captionSize
    }

    component Word: Rectangle {
        id: word

        required property TreeMoveView item
        required property bool main
        readonly property bool shown: item.key === outline.view.shown

        objectName: "move" + item.key
        width: label.implicitWidth + 2 * Tokens.tight
        height: Tokens.dp(Tokens.compact ? 24 : 30)
        color: shown ? Tokens.amber : Tokens.clear
        onShownChanged: outline.shownMove = shown ? word : outline.shownMove === word ? null : outline.shownMove
        Component.onCompleted: if (shown) outline.shownMove = word
        Accessible.role: Accessible.ListItem
        Accessible.name: item.text
        Accessible.selected: shown
        Accessible.onPressAction: App.choose(outline.view.key, item.key)

        Label {
            id: label
            anchors.centerIn: parent
            text: word.item.text
            color: word.shown ? Tokens.ink : outline.marks.colour(word.item.grade)
            font.pixelSize: Tokens.dp((Tokens.compact ? 12 : 14) + (word.main ? 1 : 0))
            font.weight: word.main ? Font.DemiBold : Font.Normal
            Accessible.ignored: true
        }

        MouseArea {
            anchors.fill: parent
            onClicked: App.choose(outline.view.key, word.item.key)
        }
    }
}
