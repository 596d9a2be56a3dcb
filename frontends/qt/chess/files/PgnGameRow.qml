import QtQuick
import QtQuick.Layouts
import Parlor.Kit
import Parlor.Views

// One game of a list: who played and how it ended, or where and why it cannot be read.
Pressable {
    id: row

    required property PgnGameRowView view

    control: view.control
    fill: Tokens.panel
    padding: Tokens.dp(Tokens.compact ? 6 : 10)
    focusPolicy: Qt.NoFocus

    contentItem: RowLayout {
        spacing: Tokens.gap

        Rectangle {
            visible: row.view.selectable
            implicitWidth: Tokens.icon
            implicitHeight: Tokens.icon
            color: Tokens.clear
            border.color: row.view.control.chosen ? Tokens.accent : Tokens.secondaryText
            border.width: Tokens.hairline

            Art {
                anchors.fill: parent
                visible: row.view.control.chosen
                name: "icons/check"
            }
        }

        Caption {
            visible: text !== ""
            text: row.view.number
            Layout.minimumWidth: Tokens.dp(16)
            Accessible.ignored: true
        }
        ColumnLayout {
            spacing: 0

            Label {
                text: row.text
                wrapMode: Text.Wrap
                maximumLineCount: 2
                elide: Text.ElideRight
                Layout.fillWidth: true
                Accessible.ignored: true
            }
            Caption {
                visible: text !== ""
                text: row.view.control.detail
                color: row.view.faulty ? Tokens.rose : Tokens.secondaryText
                wrapMode: Text.Wrap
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
