import QtQuick
import QtQuick.Layouts
import Parlor.Kit
import Parlor.Views

// One game of a file: who played and how it ended, or where and why it cannot be read.
Pressable {
    id: row

    required property PgnGameRowView view

    control: view.control
    fill: Tokens.panel
    padding: Tokens.dp(Tokens.compact ? 6 : 10)
    focusPolicy: Qt.NoFocus

    contentItem: RowLayout {
        spacing: Tokens.gap

        Caption {
            text: row.view.number
            Layout.minimumWidth: Tokens.dp(16)
            Accessible.ignored: true
        }
        ColumnLayout {
            spacing: 0

            Label {
                text: row.text
                elide: Text.ElideRight
                Layout.fillWidth: true
                Accessible.ignored: true
            }
            Caption {
                visible: text !== ""
                text: row.view.control.detail
                color: row.view.faulty ? Tokens.rose : Tokens.secondaryText
                wrapMode: row.view.faulty ? Text.Wrap : Text.NoWrap
                maximumLineCount: 6
                Layout.fillWidth: true
                Accessible.ignored: true
            }
        }
        Label {
            text: row.view.result
            color: Tokens.accent
            font.weight: Font.DemiBold
            Accessible.ignored: true
        }
    }
}
