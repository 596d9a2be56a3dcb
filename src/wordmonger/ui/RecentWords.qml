pragma ComponentBehavior: Bound
import QtQuick
import Parlor.Kit
import Parlor.WordMonger

// The latest words, with their meanings, newest first: as many as fit.
ListView {
    id: list

    required property Run run
    readonly property int rowHeight: Tokens.dp(52)

    interactive: false
    clip: true
    // As in List: no rows are built in the background.
    cacheBuffer: 0
    model: ListModel { id: words }
    onRunChanged: words.clear()

    delegate: Item {
        id: row

        required property int index
        required property string word
        required property int points

        width: list.width
        height: list.rowHeight
        visible: (index + 1) * height <= list.height

        Label {
            id: name

            text: row.word
            color: row.index === 0 ? Tokens.text : Tokens.secondaryText
            font.pixelSize: Tokens.leadSize
        }
        Definition {
            y: name.height
            width: parent.width
            word: row.word
            maximumLineCount: 1
        }
        Label {
            anchors.baseline: name.baseline
            anchors.right: parent.right
            text: qsTr("%L1").arg(row.points)
            color: row.index === 0 ? Tokens.green : Tokens.secondaryText
        }
    }
    displaced: Transition {
        Ease { property: "y" }
    }

    Paragraph {
        width: parent.width
        visible: list.count === 0
        text: qsTr("Drag across three or more tiles to play a word. Drag a tile onto its neighbour to swap them, or hold it to slide it further. Rare words pay the most.")
    }
    Connections {
        target: list.run.events

        function onWordScored(word: string, points: int): void {
            words.insert(0, { word, points })
            if (words.count * list.rowHeight > Tokens.windowHeight)
                words.remove(words.count - 1)
        }
    }
}
