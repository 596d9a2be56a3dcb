pragma ComponentBehavior: Bound
import QtQuick
import Parlor.Host
import Parlor.Views

// A list of controls as buttons of equal width.
ButtonRow {
    id: row

    required property ViewList of

    Repeater {
        model: row.of
        // Only now is the new button in its place among the others.
        onItemAdded: row.arrange()

        Button {
            required property ControlView item

            control: item
        }
    }
}
