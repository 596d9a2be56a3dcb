import QtQuick
import Parlor.Kit
import Parlor.Views

// What a relaxed run has in place of the power meters.
ButtonRow {
    id: bar

    required property RelaxedBarView view

    signal used

    Button {
        control: bar.view.hint
        onClicked: bar.used()
    }
    Button {
        control: bar.view.addWord
        visible: bar.view.addWord.present
        onClicked: bar.used()
    }
    Button {
        control: bar.view.endLevel
        onClicked: bar.used()
    }
}
