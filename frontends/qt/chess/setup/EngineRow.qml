import QtQuick
import QtQuick.Layouts
import Parlor.Kit
import Parlor.Views

RowLayout {
    id: row

    required property EngineRowView view

    spacing: Tokens.tight

    Choice {
        control: row.view.control
        Layout.fillWidth: true
    }
    IconButton {
        visible: row.view.removal.present
        control: row.view.removal
        fill: Tokens.raised
    }
}
