pragma ComponentBehavior: Bound
import QtQuick
import Parlor.Kit
import Parlor.Views

// The buttons under the board.
ButtonRow {
    id: bar

    required property RunBarView view

    signal used

    Repeater {
        model: bar.view.buttons
        onItemAdded: bar.arrange()

        Button {
            required property ControlView item

            control: item
            onClicked: bar.used()
        }
    }
}
