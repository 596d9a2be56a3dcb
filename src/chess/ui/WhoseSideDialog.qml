pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Parlor.Chess
import Parlor.Kit

// Asks which side of a reviewed game the player had, so that only their mistakes become puzzles.
Confirmation {
    id: dialog

    required property GameReview review
    property int side: Chess.White
    readonly property int puzzles: review.sides[side].puzzles
    readonly property var match: review.match
    readonly property string name: match.twoPlayer ? "" : side === Chess.White ? review.viewer.white : review.viewer.black

    signal chosen(int side)

    title: qsTr("which side was yours?")
    action: puzzles > 0 ? qsTr("practise") : qsTr("done")
    onAboutToShow: side = review.sides[Chess.White].puzzles > 0 ? Chess.White : Chess.Black
    onConfirmed: if (puzzles > 0) chosen(side)

    ButtonRow {
        Layout.fillWidth: true
        Layout.preferredHeight: white.implicitHeight

        Side { id: white; objectName: "white"; side: Chess.White }
        Side { objectName: "black"; side: Chess.Black }
    }
    Paragraph {
        id: outcome

        text: (dialog.name === "" ? "" : dialog.name + " · ")
              + (dialog.puzzles > 0 ? qsTr("%n mistake(s) to practise", "", dialog.puzzles) : qsTr("nothing to practise"))
        horizontalAlignment: Text.AlignHCenter
    }

    component Side: SideChoice {
        chosen: dialog.side === side
        onClicked: {
            dialog.side = side
            Feedback.announce(outcome.text)
        }
    }
}
