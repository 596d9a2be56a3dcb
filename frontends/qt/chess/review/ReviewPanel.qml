import QtQuick
import QtQuick.Layouts
import Parlor.Kit
import Parlor.Views

// Everything around the board of a review, with its children at the foot.
StudyPanel {
    id: panel

    required property Page page
    required property GameReviewView view
    readonly property bool dense: Tokens.compact || (!Tokens.wide && page.height < Tokens.dp(740))
    readonly property bool listed: Tokens.wide && page.height >= Tokens.dp(440)

    gap: gap
    lead: Tokens.dp(Tokens.compact ? 9 : Tokens.wide ? 24 : 12)
    leastHeight: Tokens.dp(Tokens.compact ? 224 : dense ? 316 : 420)
    metal: view.board.metal

    PageHeader {
        page: panel.page
        title: panel.dense ? "" : panel.page.title
        Layout.fillHeight: false
        Layout.leftMargin: Tokens.compact ? Tokens.gap : 0

        Accuracies {
            sides: panel.view.accuracies
            Layout.fillWidth: false
            Layout.preferredWidth: panel.dense ? panel.width - 2 * Tokens.target - Tokens.margin : Math.round(panel.width * 0.44)
        }
        IconButton { control: panel.view.flip; visible: panel.dense }
    }
    Item {
        id: gap

        visible: !Tokens.wide
        implicitHeight: panel.gapHeight
    }
    CoachCard {
        remark: panel.view.remark
        showsAside: !panel.dense

        Caption {
            objectName: "score"
            text: panel.view.score
            font.weight: Font.DemiBold
            Accessible.name: panel.view.spokenScore
        }
    }
    EvaluationGraph {
        view: panel.view.graph
        Layout.fillWidth: true
        Layout.fillHeight: !panel.listed
        Layout.preferredHeight: Tokens.dp(panel.listed ? 64 : 20)
    }
    MoveList {
        visible: panel.listed
        view: panel.view.moves
        rowHeight: Tokens.dp(Tokens.compact ? 24 : 28)
        Layout.fillWidth: true
        Layout.fillHeight: true
    }
    MoveStrip {
        visible: !panel.listed
        view: panel.view.moves
        Layout.fillWidth: true
    }
}
