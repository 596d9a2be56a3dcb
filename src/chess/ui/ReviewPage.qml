import QtQuick
import Parlor.Chess
import Parlor.Kit

// The coach's review of a game. Left, Right, Home and End step through it; the page keys go from mistake to mistake.
Page {
    id: page

    required property Coach coach
    readonly property GameReview review: coach.review
    readonly property GameViewer viewer: review.viewer
    readonly property Words words: Words {}
    property bool turned: false

    function practise(side: int): void {
        if (!current)
            return
        coach.practiseReviewed(side)
        open(practicePage, { coach: coach })
    }

    function announcePly(): void {
        Feedback.announce(viewer.ply === 0 ? words.toMove(viewer.turn) : words.lastMove(viewer.board))
        if (panel.card.shown.grade !== Coaching.Sound) {
            Feedback.announce(panel.card.title)
            Feedback.announce(panel.card.text)
        }
    }

    objectName: "reviewPage"
    title: qsTr("review")
    onCurrentChanged: if (!current) review.cancel()

    Connections {
        target: page.current ? page.review : null

        function onFinished(): void {
            Feedback.announce(qsTr("The review is ready."))
            Feedback.announce(panel.card.tally(Chess.White))
            Feedback.announce(panel.card.tally(Chess.Black))
            if (page.viewer.ply === 0)
                page.review.goToMistake(true)
        }
    }
    Connections {
        target: page.current ? page.viewer : null

        function onPlyChanged(): void {
            cardUpdated.restart()
        }
    }
    // These wait a turn of the event loop: until the page listens, and until its card has caught up.
    Timer {
        interval: 0
        running: page.current && !page.review.ready
        onTriggered: page.review.start()
    }
    Timer {
        id: cardUpdated

        interval: 0
        onTriggered: page.announcePly()
    }
    ReviewBoard {
        x: panel.boardX
        y: panel.boardY
        squareSize: panel.squareSize
        lead: panel.lead
        review: page.review
        flipped: (page.review.player === Chess.Black) !== page.turned
    }
    FocusScope {
        anchors.fill: parent
        focus: true
        Keys.onLeftPressed: page.viewer.goTo(page.viewer.ply - 1)
        Keys.onRightPressed: page.viewer.goTo(page.viewer.ply + 1)
        Keys.onPressed: event => {
            if (event.key === Qt.Key_Home || event.key === Qt.Key_End)
                page.viewer.goTo(event.key === Qt.Key_Home ? 0 : page.viewer.plies)
            else if (event.key === Qt.Key_PageUp || event.key === Qt.Key_PageDown)
                page.review.goToMistake(event.key === Qt.Key_PageDown)
        }

        ReviewPanel {
            id: panel

            page: page
            review: page.review
            onFlipChosen: page.turned = !page.turned
            onExportChosen: share.open()

            ReviewButtons {
                review: page.review
                dense: panel.dense
                onFlipChosen: panel.flipChosen()
                onExportChosen: share.open()
                onCancelChosen: page.close()
                onPracticeChosen: page.review.player === Chess.NoSide ? whose.open() : page.practise(page.review.player)
            }
        }
    }
    WhoseSideDialog {
        id: whose

        review: page.review
        onChosen: side => page.practise(side)
    }
    ShareDialog {
        id: share

        title: qsTr("export pgn")
        message: qsTr("With marks, comments and better lines.")
        sharing: page.review.sharing
    }
    Component {
        id: practicePage

        PracticePage {}
    }
}
