import QtQuick
import Parlor.Kit
import Parlor.Views

ButtonRow {
    id: picker

    required property ThemePickerView view

    implicitHeight: wood.implicitHeight

    ThemeChoice {
        id: wood

        control: picker.view.wood
    }
    ThemeChoice {
        control: picker.view.metal
        metal: true
    }
}
