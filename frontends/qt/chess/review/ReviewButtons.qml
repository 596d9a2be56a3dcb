import QtQuick
import QtQuick.Layouts
import Parlor.Kit
import Parlor.Views

// The steps through a review, and what to do with a move. When `dense` they share one row, and flipping is
// left to the page's header.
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
        Layout.preferredWidth: 4

        Step { control: buttons.view.previousMistake; visible: !buttons.dense }
        Step { control: buttons.view.back; autoRepeat: true }
        Step { control: buttons.view.flip; visible: !buttons.dense }
        Step { control: buttons.view.forward; autoRepeat: true }
        Step { control: buttons.view.nextMistake }
    }
    ButtonRow {
        spacing: buttons.rowSpacing
        Layout.fillWidth: true
        Layout.preferredWidth: 6

        Button { control: buttons.view.show }
        Button { control: buttons.view.tryAgain }
    }

    component Step: IconButton {
        fill: Tokens.raised
    }
}
