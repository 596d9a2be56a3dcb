import QtQuick
import QtQuick.Layouts
import Parlor.Chess
import Parlor.Kit

// An opened game, move by move. Left, Right, Home and End step through it.
Page {
    id: page

    required property ChessGame game
    readonly property GameViewer viewer: game.exchange.viewer
    readonly property Words words: Words {}
    readonly property string result: words.result(viewer.result)

    objectName: "viewerPage"
    title: viewer.plies === 0 && viewer.white === "" ? qsTr("position") : words.players(viewer.white, viewer.black)

    Connections {
        target: page.current ? page.viewer : null

        function onPlyChanged(): void {
            Feedback.announce(page.viewer.ply === 0 ? page.words.toMove(page.viewer.turn) : page.words.lastMove(page.viewer.board))
            Feedback.announce(page.viewer.comment)
        }
    }
    Board {
        id: board

        objectName: "board"
        x: panel.boardX
        y: panel.boardY
        squareSize: panel.squareSize
        model: page.viewer.board
    }
    FocusScope {
        anchors.fill: parent
        focus: true
        Keys.onLeftPressed: page.viewer.goTo(page.viewer.ply - 1)
        Keys.onRightPressed: page.viewer.goTo(page.viewer.ply + 1)
        Keys.onPressed: event => {
            if (event.key === Qt.Key_Home || event.key === Qt.Key_End)
                page.viewer.goTo(event.key === Qt.Key_Home ? 0 : page.viewer.plies)
        }

        StudyPanel {
            id: panel

            gap: gap
            leastHeight: 4.6 * Tokens.target + 2 * border

            PageHeader {
                page: page
            }
            Caption {
                visible: text !== "" && (Tokens.wide || !Tokens.compact)
                text: page.viewer.occasion + (page.viewer.occasion !== "" && page.result !== "" ? " · " : "") + page.result
                Layout.fillWidth: true
            }
            Item {
                id: gap

                visible: !Tokens.wide
                implicitHeight: panel.gapHeight
            }
            Card {
                padding: Tokens.dp(Tokens.compact ? 4 : 10)
                spacing: 0

                Label {
                    objectName: "shownMove"
                    text: page.viewer.lastMove || page.words.toMove(page.viewer.turn)
                    font.weight: Font.DemiBold
                }
                Caption {
                    visible: text !== ""
                    text: page.viewer.comment
                    wrapMode: Text.Wrap
                    maximumLineCount: Tokens.compact ? 2 : Tokens.wide ? 8 : 4
                    Layout.fillWidth: true
                }
            }
            Item {
                Layout.fillWidth: true
                Layout.fillHeight: true

                MoveList {
                    anchors.fill: parent
                    visible: page.viewer.plies > 0 && height >= 2 * rowHeight
                    model: page.viewer.moves
                    shownPly: page.viewer.ply
                    onPlyChosen: ply => page.viewer.goTo(ply)
                }
            }
            Stepper {
                visible: page.viewer.plies > 0
                viewer: page.viewer
                Layout.fillWidth: true
            }
            ButtonRow {
                spacing: panel.spacing
                Layout.fillWidth: true

                Button {
                    objectName: "playOn"
                    text: qsTr("play on")
                    primary: true
                    enabled: page.viewer.playable
                    onClicked: playOn.open()
                }
                Button {
                    objectName: "review"
                    visible: page.viewer.plies > 0
                    text: qsTr("review")
                    onClicked: {
                        page.game.coach.takeViewed(page.viewer)
                        page.open(reviewPage, { coach: page.game.coach })
                    }
                }
                Button {
                    objectName: "flip"
                    focus: page.viewer.plies === 0
                    text: qsTr("flip")
                    onClicked: board.flipped = !board.flipped
                }
                Button {
                    objectName: "share"
                    text: qsTr("share")
                    onClicked: share.open()
                }
            }
        }
    }
    PlayOnDialog {
        id: playOn

        game: page.game
        onStarted: page.open(gamePage, { game: page.game })
    }
    ShareDialog {
        id: share

        sharing: page.viewer.sharing
    }
    Component {
        id: reviewPage

        ReviewPage {}
    }
    Component {
        id: gamePage

        GamePage {}
    }
}
