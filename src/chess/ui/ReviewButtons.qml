import QtQuick
import QtQuick.Layouts
import Parlor.Chess
import Parlor.Kit

// The steps through a review, and what to do with it. When `dense` they share one row, and flipping and
// exporting are left to the page's header.
GridLayout {
    id: buttons

    required property GameReview review
    required property bool dense
    readonly property GameViewer viewer: review.viewer
    readonly property int puzzles: review.player === Chess.NoSide ? review.sides[Chess.White].puzzles + review.sides[Chess.Black].puzzles
                                                                  : review.sides[review.player].puzzles

    signal flipChosen
    signal practiceChosen
    signal exportChosen
    signal cancelChosen

    columns: dense ? 2 : 1
    rowSpacing: Tokens.dp(Tokens.compact ? 3 : 6)
    columnSpacing: rowSpacing
    Layout.fillHeight: false

    ButtonRow {
        spacing: buttons.rowSpacing
        Layout.fillWidth: true
        Layout.preferredWidth: 5

        Step { glyph: "previous-query"; objectName: "previousMistake"; text: qsTr("previous mistake"); enabled: buttons.review.hasMistakes; onClicked: buttons.review.goToMistake(false) }
        Step { glyph: "back"; text: qsTr("previous move"); autoRepeat: true; onClicked: buttons.viewer.goTo(buttons.viewer.ply - 1) }
        Step { glyph: "flip"; objectName: "flip"; text: qsTr("flip"); visible: !buttons.dense; onClicked: buttons.flipChosen() }
        Step { glyph: "forward"; text: qsTr("next move"); focus: true; autoRepeat: true; onClicked: buttons.viewer.goTo(buttons.viewer.ply + 1) }
        Step { glyph: "next-query"; objectName: "nextMistake"; text: qsTr("next mistake"); enabled: buttons.review.hasMistakes; onClicked: buttons.review.goToMistake(true) }
    }
    RowLayout {
        spacing: buttons.rowSpacing
        Layout.preferredWidth: 3

        Button {
            readonly property string inFull: !buttons.review.ready ? qsTr("cancel") : buttons.puzzles === 0 ? qsTr("nothing to practise")
                                           : buttons.review.player === Chess.NoSide ? qsTr("practise mistakes")
                                           : qsTr("practise %n mistake(s)", "", buttons.puzzles)

            objectName: buttons.review.ready ? "practise" : "cancelReview"
            text: !buttons.dense || !buttons.review.ready ? inFull
                : buttons.review.player === Chess.NoSide || buttons.puzzles === 0 ? qsTr("practise") : qsTr("practise %L1").arg(buttons.puzzles)
            primary: buttons.review.ready && enabled
            enabled: !buttons.review.ready || buttons.puzzles > 0
            Layout.fillWidth: true
            Layout.preferredWidth: 3
            Accessible.name: inFull
            onClicked: buttons.review.ready ? buttons.practiceChosen() : buttons.cancelChosen()
        }
        Button {
            objectName: "share"
            visible: !buttons.dense
            text: qsTr("export pgn")
            enabled: buttons.review.ready
            Layout.fillWidth: true
            Layout.preferredWidth: 2
            onClicked: buttons.exportChosen()
        }
    }

    component Step: IconButton {
        objectName: glyph + "Step"
        fill: Tokens.raised
    }
}
