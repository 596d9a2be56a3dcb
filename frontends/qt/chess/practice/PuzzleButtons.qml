import QtQuick
import QtQuick.Layouts
import Parlor.Kit
import Parlor.Views

// What can be done at each stage of a puzzle.
RowLayout {
    id: bar

    required property PuzzlePageView view
    // The way forward, once the board takes no more moves.
    readonly property Item onward: view.retry.present ? again : next

    spacing: Tokens.dp(Tokens.compact ? 3 : 6)

    Action { id: again; control: bar.view.retry }
    Action { control: bar.view.hint }
    Action { control: bar.view.answer }
    Action { id: next; control: bar.view.next }
    IconButton {
        control: bar.view.typeMove
        visible: control.present
        fill: Tokens.raised
    }

    component Action: Button {
        visible: control.present
        Layout.fillWidth: true
        Layout.preferredWidth: 1
    }
}
