import QtQuick
import QtQuick.Layouts
import Parlor.Kit
import Parlor.Views

// One of the moves that decided a game: its board, the coach's remark, and what to do about it.
Card {
    id: card

    required property ReviewMomentView view
    readonly property Grades marks: Grades {}

    edge: marks.colour(view.remark.grade)
    spacing: Tokens.gap

    RowLayout {
        spacing: card.padding

        SizedBoard {
            view: card.view.board
            squareSize: Tokens.dp(Tokens.compact ? 10 : Tokens.wide ? 15 : 13)
            Layout.alignment: Qt.AlignTop
        }
        ColumnLayout {
            spacing: Tokens.hairline
            Layout.alignment: Qt.AlignTop

            Paragraph {
                text: card.view.remark.title
                color: Tokens.text
                font.weight: Font.DemiBold
            }
            Paragraph {
                text: card.view.remark.text
                font.pixelSize: Tokens.dp(Tokens.compact ? 12 : 14)
            }
            Paragraph {
                visible: text !== ""
                text: card.view.remark.aside
                color: Tokens.amber
                font.pixelSize: Tokens.dp(Tokens.compact ? 11 : 12)
            }
        }
    }
    Buttons {
        of: card.view.buttons
        Layout.fillWidth: true
    }
}
