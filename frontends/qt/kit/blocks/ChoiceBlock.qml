pragma ComponentBehavior: Bound
import QtQuick
import Parlor.Views

EvenGrid {
    id: block

    required property ChoiceBlockView view

    columns: view.columns || Math.max(1, view.options.count)

    Repeater {
        model: block.view.options

        Choice {
            required property ControlView item

            width: block.cellWidth
            control: item
        }
    }
}
