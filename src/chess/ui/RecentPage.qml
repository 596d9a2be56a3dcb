pragma ComponentBehavior: Bound
import QtQuick
import Parlor.Chess
import Parlor.Kit

// The latest finished games, to choose one to review.
Page {
    id: page

    required property Coach coach
    readonly property int columnWidth: Math.min(Tokens.columnWidth, width - 2 * Tokens.margin)

    function review(row: int): void {
        if (!current)
            return
        list.currentIndex = row
        coach.takeRecent(row)
        open(reviewPage, { coach: coach })
    }

    objectName: "recentPage"
    title: qsTr("recent games")
    Component.onCompleted: {
        coach.recent.refresh()
        list.model = coach.recent.rows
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

        anchors.top: header.bottom
        anchors.topMargin: Tokens.compact ? Tokens.tight : Tokens.margin
        anchors.bottom: parent.bottom
        anchors.left: header.left
        width: page.columnWidth + Tokens.margin
        bottomMargin: Tokens.margin
        spacing: Tokens.gap
        focus: count > 0
        Accessible.name: page.title

        delegate: RecentRow {
            width: page.columnWidth
            onClicked: page.review(index)
        }
    }
    EmptyState {
        anchors.centerIn: parent
        width: Math.min(page.columnWidth, Tokens.dialogWidth)
        visible: list.count === 0
        picture: "art/wood-white-bishop.svg"
        title: qsTr("no games yet")
        advice: qsTr("Finish a game, and it waits here to be reviewed. To review a game from elsewhere, choose open pgn.")
    }
    Component {
        id: reviewPage

        ReviewPage {}
    }
}
