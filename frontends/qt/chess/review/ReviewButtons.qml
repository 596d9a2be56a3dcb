import QtQuick
import QtQuick.Layouts
import Parlor.Kit
import Parlor.Views

// The steps through a review, and what to do with it. When `dense` they share one row, and flipping and
// exporting are left to the page's header.
GridLayout {
    id: buttons

    required property GameReviewView view
    required property bool dense

    columns: dense ? 2 : 1
    rowSpacing: Tokens.dp(Tokens.compact ? 3 : 6)
    columnSpacing: rowSpacing
    Layout.fillHeight: false

    ButtonRow {
        spacing: buttons.rowSpacing
        Layout.fillWidth: true
        Layout.preferredWidth: 5

        Step { control: buttons.view.previousMistake }
        Step { control: buttons.view.back; autoRepeat: true }
        Step { control: buttons.view.flip; visible: !buttons.dense }
        Step { control: buttons.view.forward; autoRepeat: true }
        Step { control: buttons.view.nextMistake }
    }
    RowLayout {
        spacing: buttons.rowSpacing
        Layout.preferredWidth: 3

        Button {
            control: buttons.view.action
            text: buttons.dense ? buttons.view.shortAction : control.label
            Layout.fillWidth: true
            Layout.preferredWidth: 3
        }
        Button {
            control: buttons.view.exportPgn
            visible: !buttons.dense
            Layout.fillWidth: true
            Layout.preferredWidth: 2
        }
    }

    component Step: IconButton {
        fill: Tokens.raised
    }
}
