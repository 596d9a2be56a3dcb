import QtQuick
import QtQuick.Layouts
import Parlor.Kit
import Parlor.Views

// An opened game, move by move.
Page {
    id: page

    required property GameViewerView view

    objectName: "viewerPage"

    SizedBoard {
        x: panel.boardX
        y: panel.boardY
        squareSize: panel.squareSize
        view: page.view.board
    }
    StepKeys {
        StudyPanel {
            id: panel

            gap: gap
            leastHeight: 4.6 * Tokens.target + 2 * border
            metal: page.view.board.metal

            PageHeader {
                page: page
            }
            Caption {
                visible: text !== "" && (Tokens.wide || !Tokens.compact)
                text: page.view.occasion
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
                    text: page.view.shownMove
                    font.weight: Font.DemiBold
                }
                Caption {
                    visible: text !== ""
                    text: page.view.comment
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
                    visible: view.present && height >= 2 * rowHeight
                    view: page.view.moves
                }
            }
            ButtonRow {
                visible: page.view.moves.present
                spacing: Tokens.dp(Tokens.compact ? 4 : 6)
                Layout.fillWidth: true

                IconButton { control: page.view.toStart; fill: Tokens.raised }
                IconButton { control: page.view.back; fill: Tokens.raised; autoRepeat: true }
                IconButton { control: page.view.forward; fill: Tokens.raised; autoRepeat: true }
                IconButton { control: page.view.toEnd; fill: Tokens.raised }
            }
            Buttons {
                of: page.view.buttons
                spacing: panel.spacing
                Layout.fillWidth: true
            }
        }
    }
}
