pragma ComponentBehavior: Bound

import QtQuick
import Parlor.Kit
import Parlor.Views

EvenGrid {
    id: picker

    required property ThemePickerView view

    columns: view.themes.count
    columnSpacing: Tokens.tight

    Repeater {
        model: picker.view.themes

        ThemeChoice { width: picker.cellWidth }
    }
}
