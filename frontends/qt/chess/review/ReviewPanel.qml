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
    readonly property bool roomy: Tokens.wide && !dense
    readonly property bool listed: Tokens.wide && page.height >= Tokens.dp(440)

    gap: gap
    lead: Tokens.dp(Tokens.compact ? 9 : Tokens.wide ? 24 : 12)
    leastHeight: Tokens.dp(Tokens.compact ? 224 : dense ? 316 : 404)
    metal: view.board.metal

    PageHeader {
        page: panel.page
        title: panel.dense ? "" : panel.page.title
        Layout.fillHeight: false
        Layout.leftMargin: Tokens.compact ? Tokens.gap : 0

        Accuracies {
            visible: !panel.roomy
            sides: panel.view.accuracies
            Layout.fillWidth: false
            Layout.preferredWidth: panel.dense ? panel.width - 3 * Tokens.target : Math.round(panel.width * 0.44)
        }
        IconButton { control: panel.view.flip; visible: panel.dense }
        IconButton { control: panel.view.exportPgn; visible: panel.dense }
    }
    Caption {
        visible: !panel.dense
        text: panel.view.players
        Layout.fillWidth: true
        Layout.topMargin: -Tokens.gap
    }
    Accuracies {
        visible: panel.roomy
        sides: panel.view.accuracies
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
        view: panel.view.graph
        Layout.fillWidth: true
        Layout.fillHeight: !panel.listed
        Layout.preferredHeight: Tokens.dp(panel.listed ? 96 : 20)

        Meter {
            objectName: "reviewProgress"
            anchors.centerIn: parent
            width: parent.width
            height: Tokens.gap
            color: Tokens.line
            visible: panel.view.progress.present
            value: panel.view.progress.done
            Accessible.role: Accessible.ProgressBar
            Accessible.name: panel.view.progress.text
        }
    }
    CoachCard {
        remark: panel.view.remark
        lines: Tokens.wide && !Tokens.compact ? 2 : 3

        Caption {
            objectName: "score"
            text: panel.view.score
            font.weight: Font.DemiBold
            Accessible.name: panel.view.spokenScore
        }
    }
    MoveList {
        visible: panel.listed
        view: panel.view.moves
        rowHeight: Tokens.dp(Tokens.compact ? 24 : 32)
        Layout.fillWidth: true
        Layout.fillHeight: true
    }
    MoveStrip {
        visible: !panel.listed
        view: panel.view.moves
        Layout.fillWidth: true
    }
}
