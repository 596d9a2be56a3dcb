pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Parlor.Kit
import Parlor.Views

// A list to tick off, in front of the castle.
Rectangle {
    id: card

    required property PlanCardView view

    implicitHeight: column.implicitHeight + 2 * column.y
    color: Tokens.night
    clip: true

    Castle {
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        height: Tokens.dp(Tokens.compact ? 96 : 164)
    }

    Column {
        id: column

        x: Tokens.margin
        y: Tokens.dp(12)
        width: card.width - 2 * x - Tokens.dp(Tokens.compact ? 60 : 96)
        spacing: Tokens.tight

        Heading {
            width: column.width
            text: card.view.title
            font.pixelSize: Tokens.leadSize
            bottomPadding: Tokens.tight
        }

        Repeater {
            model: card.view.items

            RowLayout {
                id: row

                required property PlanItemView item

                width: column.width
                spacing: Tokens.gap

                TickBox { task: row.item.state }
                Paragraph {
                    text: row.item.text
                    color: row.item.state === TaskState.Next ? Tokens.text : Tokens.secondaryText
                    font.pixelSize: Tokens.dp(Tokens.compact ? 12 : 14)
                    lineHeight: 1
                    Accessible.name: row.item.spoken
                }
            }
        }

        Item { width: 1; height: Tokens.hairline }

        Button {
            width: Math.min(column.width, Tokens.dp(190))
            control: card.view.onward
        }
    }
}
