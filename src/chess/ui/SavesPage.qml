pragma ComponentBehavior: Bound
import QtQuick
import Parlor.Chess
import Parlor.Kit

// The autosaves and the named slots, to load or delete.
Page {
    id: page

    required property ChessGame game
    required property Component gamePage
    readonly property SaveList saves: game.saves
    readonly property int columnWidth: Math.min(Tokens.columnWidth, width - 2 * Tokens.margin)

    function askToLoad(row: SaveRow): void {
        list.currentIndex = row.index
        if (!row.readable)
            notice.show(qsTr("This save is damaged, or from a newer version of Parlor. It is kept as it is."))
        else if (saves.loadLosesProgress(row.index))
            replacing.open()
        else
            load()
    }

    function load(): void {
        if (current && saves.load(list.currentIndex))
            replaceWith(gamePage, { game: game })
    }

    function askToDelete(row: SaveRow): void {
        list.currentIndex = row.index
        deleting.message = row.autosave ? qsTr("This game in progress is discarded.")
                         : row.readable ? qsTr("The save “%1” is deleted for good.").arg(row.name)
                         : qsTr("“%1” leaves this list. As it could not be read, its data is set aside, not destroyed.").arg(row.name)
        deleting.open()
    }

    objectName: "savesPage"
    title: qsTr("saves")
    Component.onCompleted: {
        saves.refresh()
        list.model = saves
    }

    PageHeader {
        id: header

        x: Math.round((page.width - width) / 2)
        y: Tokens.compact ? Tokens.tight : Tokens.wide ? Tokens.section : Tokens.margin
        width: page.columnWidth
        page: page
    }
    List {
        id: list

        objectName: "saveList"
        anchors.top: header.bottom
        anchors.topMargin: Tokens.compact ? Tokens.tight : Tokens.margin
        anchors.bottom: parent.bottom
        anchors.left: header.left
        width: page.columnWidth + Tokens.margin
        bottomMargin: Tokens.margin
        spacing: Tokens.gap
        focus: count > 0
        activeFocusOnTab: false
        highlightResizeDuration: 0
        Accessible.name: page.title

        delegate: SaveRow {
            id: row

            width: page.columnWidth
            onLoadChosen: page.askToLoad(row)
            onDeleteChosen: page.askToDelete(row)
        }
        displaced: Transition {
            Ease { property: "y" }
        }
    }
    EmptyState {
        anchors.centerIn: parent
        width: Math.min(page.columnWidth, Tokens.dialogWidth)
        visible: list.count === 0
        picture: "art/wood-white-rook.svg"
        title: qsTr("no saves yet")
        advice: qsTr("Start a game, open its menu and choose save. A game in progress is also kept here by itself.")
    }
    Confirmation {
        id: replacing

        title: qsTr("load this save?")
        message: qsTr("It replaces your game in progress. To keep that one too, resume it and save it first.")
        action: qsTr("load")
        onClosed: if (page.current) list.forceActiveFocus()
        onConfirmed: page.load()
    }
    Confirmation {
        id: deleting

        title: qsTr("delete?")
        action: qsTr("delete")
        onClosed: if (list.count > 0) list.forceActiveFocus()
        onConfirmed: {
            page.saves.remove(list.currentIndex)
            // The next row takes the focus now, not at the next frame.
            list.forceLayout()
        }
    }
    Toast {
        id: notice
    }
}
