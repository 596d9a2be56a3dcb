import QtQuick
import Parlor.Host
import Parlor.Kit
import Parlor.Views

// The coach's review of a game. The page keys go from mistake to mistake.
Page {
    id: page

    required property GameReviewView view

    objectName: "reviewPage"
    Keys.onPressed: event => {
        if (event.key === Qt.Key_PageUp || event.key === Qt.Key_PageDown)
            App.press(event.key === Qt.Key_PageUp ? view.previousMistake.key : view.nextMistake.key)
    }

    SizedBoard {
        id: board

        x: panel.boardX
        y: panel.boardY
        squareSize: panel.squareSize
        view: page.view.board

        EvaluationBar {
            x: -panel.lead
            width: Math.round(panel.lead * 2 / 3)
            height: board.height
            share: page.view.share
            flipped: page.view.flipped
        }
    }
    StepKeys {
        ReviewPanel {
            id: panel

            page: page
            view: page.view

            ReviewButtons {
                view: page.view
                dense: panel.dense
            }
        }
    }
}
