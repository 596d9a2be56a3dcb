import QtQuick
import QtQuick.Layouts
import Parlor.Kit
import Parlor.Views

// One finished game: its last position, how it ended, against whom and when.
Pressable {
    id: row

    required property RecentGameRowView view

    control: view.control
    fill: Tokens.panel
    rightPadding: Tokens.gap
    focusPolicy: Qt.NoFocus

    contentItem: RowLayout {
        spacing: Tokens.compact ? Tokens.gap : Tokens.margin

        SizedBoard {
            view: row.view.board
            squareSize: Tokens.dp(Tokens.compact ? 10 : Tokens.wide ? 15 : 13)
        }
        ColumnLayout {
            spacing: Tokens.compact ? 0 : Tokens.hairline

            Line {
                text: row.text
                color: row.view.won ? Tokens.accent : Tokens.text
                font.pixelSize: Tokens.wide ? Tokens.leadSize : Tokens.bodySize
                font.weight: Font.DemiBold
            }
            Line { text: row.view.opponent; color: Tokens.text }
            Line { text: row.view.length }
            Line { text: row.view.date }
        }
    }

    component Line: Caption {
        wrapMode: Text.Wrap
        Layout.fillWidth: true
        Accessible.ignored: true
    }
}
