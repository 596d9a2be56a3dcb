import QtQuick
import QtQuick.Layouts
import Parlor.Kit
import Parlor.Views

Choice {
    id: row

    required property OpponentRowView view

    control: view.control
    horizontalPadding: Tokens.margin
    verticalPadding: Tokens.tight

    contentItem: GridLayout {
        columns: 2
        rowSpacing: 0

        Label {
            text: row.text
            Layout.fillWidth: true
            Accessible.ignored: true
        }
        Caption {
            text: row.view.strength
            Accessible.ignored: true
        }
        Caption {
            text: row.view.line
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: Tokens.dp(9)
            Layout.columnSpan: 2
            Layout.fillWidth: true
            Accessible.ignored: true
        }
    }
}
