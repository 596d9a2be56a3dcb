pragma ComponentBehavior: Bound
import QtQuick
import Parlor.Kit
import Parlor.Views

// The latest words, with their meanings, newest first: as many as fit.
ListView {
    id: list

    required property RecentWordsView view
    readonly property int rowHeight: Tokens.dp(52)

    interactive: false
    clip: true
    // As in List: no rows are built in the background.
    cacheBuffer: 0
    model: view.words

    delegate: Item {
        id: row

        required property int index
        // Null while a row that has left waits to be destroyed.
        required property RecentWordView item

        width: list.width
        height: list.rowHeight
        visible: (index + 1) * height <= list.height

        Label {
            id: name

            text: row.item?.word ?? ""
            color: row.index === 0 ? Tokens.text : Tokens.secondaryText
            font.pixelSize: Tokens.leadSize
        }
        Caption {
            y: name.height
            width: parent.width
            text: row.item?.meaning ?? ""
        }
        Label {
            anchors.baseline: name.baseline
            anchors.right: parent.right
            text: row.item?.points ?? ""
            color: row.index === 0 ? Tokens.green : Tokens.secondaryText
        }
    }
    displaced: Transition {
        Ease { property: "y" }
    }

    Paragraph {
        width: parent.width
        visible: list.count === 0
        text: list.view.emptyText
    }
}
