import QtQuick
import QtQuick.Layouts
import Parlor.Kit
import Parlor.Views

Pressable {
    id: row

    required property TaskRowView view

    control: view.control
    fill: Tokens.panel
    horizontalPadding: Tokens.dp(12)
    verticalPadding: Tokens.gap

    contentItem: RowLayout {
        spacing: Tokens.dp(12)

        TickBox { task: row.view.state }

        ColumnLayout {
            spacing: 0

            Paragraph {
                text: row.text
                color: Tokens.text
                lineHeight: 1
                Accessible.ignored: true
            }
            Paragraph {
                visible: text !== ""
                text: row.view.control.detail
                font.pixelSize: Tokens.captionSize
                lineHeight: 1
                Accessible.ignored: true
            }
        }
    }
}
