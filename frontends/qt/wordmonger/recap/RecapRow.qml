import QtQuick
import QtQuick.Layouts
import Parlor.Kit
import Parlor.Views

// One word in a recap's list.
Choice {
    id: row

    required property RecapRowView view

    control: view.control
    fill: chosen ? Tokens.line : Tokens.panel
    focusPolicy: Qt.NoFocus
    Accessible.role: Accessible.ListItem

    contentItem: RowLayout {
        spacing: Tokens.gap

        Label {
            text: row.text
            font.weight: Font.DemiBold
            Layout.fillWidth: true
            Accessible.ignored: true
        }
        Caption {
            visible: text !== ""
            text: row.view.level
            Accessible.ignored: true
        }
        Label {
            text: row.view.points
            horizontalAlignment: Text.AlignRight
            Layout.minimumWidth: Tokens.dp(32)
            Accessible.ignored: true
        }
    }
}
