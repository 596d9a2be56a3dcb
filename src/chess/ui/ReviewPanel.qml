import QtQuick
import QtQuick.Layouts
import Parlor.Chess
import Parlor.Kit

// Everything around the board of a review, with its children at the foot.
StudyPanel {
    id: panel

    required property Page page
    required property GameReview review
    readonly property GameViewer viewer: review.viewer
    readonly property bool dense: Tokens.compact || (!Tokens.wide && page.height < Tokens.dp(740))
    readonly property bool roomy: Tokens.wide && !dense
    readonly property bool listed: Tokens.wide && page.height >= Tokens.dp(440)
    readonly property Words words: Words {}
    readonly property CoachWords coachWords: CoachWords {}
    readonly property var match: review.match
    readonly property string result: words.result(viewer.result)
    readonly property string players: review.player === Chess.NoSide ? (match.twoPlayer ? coachWords.opponent(match) : words.players(viewer.white, viewer.black))
                                    : review.player === Chess.White ? words.players(qsTr("you"), coachWords.opponent(match))
                                                                    : words.players(coachWords.opponent(match), qsTr("you"))
    readonly property alias card: card

    signal flipChosen
    signal exportChosen

    gap: gap
    lead: Tokens.dp(Tokens.compact ? 9 : Tokens.wide ? 24 : 12)
    leastHeight: Tokens.dp(Tokens.compact ? 224 : dense ? 316 : 404)

    PageHeader {
        page: panel.page
        title: panel.dense ? "" : panel.page.title
        Layout.fillHeight: false
        Layout.leftMargin: Tokens.compact ? Tokens.gap : 0

        Accuracies {
            visible: !panel.roomy
            review: panel.review
            Layout.fillWidth: false
            Layout.preferredWidth: panel.dense ? panel.width - 3 * Tokens.target : Math.round(panel.width * 0.44)
        }
        IconButton { objectName: "flip"; visible: panel.dense; glyph: "flip"; text: qsTr("flip"); onClicked: panel.flipChosen() }
        IconButton { objectName: "share"; visible: panel.dense; enabled: panel.review.ready; glyph: "share"; text: qsTr("export pgn"); onClicked: panel.exportChosen() }
    }
    Caption {
        visible: !panel.dense
        text: panel.players + (panel.result === "" ? "" : " · " + panel.result)
        Layout.fillWidth: true
        Layout.topMargin: -Tokens.gap
    }
    Accuracies {
        visible: panel.roomy
        review: panel.review
        full: true
        Layout.fillHeight: false
        Layout.bottomMargin: Tokens.tight
    }
    Item {
        id: gap

        visible: !Tokens.wide
        implicitHeight: panel.gapHeight
    }
    EvaluationGraph {
        shares: panel.review.shares
        grades: panel.review.grades
        shownPly: panel.viewer.ply
        enabled: panel.review.ready
        Layout.fillWidth: true
        Layout.fillHeight: !panel.listed
        Layout.preferredHeight: Tokens.dp(panel.listed ? 96 : 20)
        onPlyChosen: ply => panel.viewer.goTo(ply)

        Meter {
            objectName: "reviewProgress"
            anchors.centerIn: parent
            width: parent.width
            height: Tokens.gap
            color: Tokens.line
            visible: !panel.review.ready
            value: panel.review.progress
            Accessible.role: Accessible.ProgressBar
            Accessible.name: card.title
        }
    }
    ReviewCard {
        id: card

        review: panel.review
    }
    MoveList {
        visible: panel.listed
        model: panel.viewer.moves
        shownPly: panel.viewer.ply
        grades: panel.review.grades
        rowHeight: Tokens.dp(Tokens.compact ? 24 : 32)
        Layout.fillWidth: true
        Layout.fillHeight: true
        onPlyChosen: ply => panel.viewer.goTo(ply)
    }
    MoveStrip {
        visible: !panel.listed
        model: panel.viewer.moves
        shownPly: panel.viewer.ply
        grades: panel.review.grades
        Layout.fillWidth: true
        onPlyChosen: ply => panel.viewer.goTo(ply)
    }
}
