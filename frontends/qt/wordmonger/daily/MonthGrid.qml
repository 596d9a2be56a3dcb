pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Parlor.Kit
import Parlor.Views

Column {
    id: month

    required property MonthGridView view
    readonly property int columns: 7
    readonly property int side: Math.floor((width - (columns - 1) * Tokens.hairline) / columns)

    spacing: Tokens.tight

    RowLayout {
        width: month.width

        IconButton {
            control: month.view.earlier
        }

        Heading {
            text: month.view.month
            font.pixelSize: Tokens.leadSize
            horizontalAlignment: Text.AlignHCenter
            Layout.fillWidth: true
        }

        IconButton {
            control: month.view.later
        }
    }

    Grid {
        columns: month.columns
        spacing: Tokens.hairline

        Repeater {
            model: month.view.weekdays

            Caption {
                required property string modelData

                width: month.side
                text: modelData
                horizontalAlignment: Text.AlignHCenter
                Accessible.ignored: true
            }
        }

        Repeater {
            model: month.view.blanks

            Item {
                width: month.side
                height: Tokens.target
            }
        }

        Repeater {
            model: month.view.days

            Pressable {
                id: day

                required property ControlView item

                width: month.side
                height: Tokens.target
                control: item
                fill: item.primary ? Tokens.roseFill : item.chosen ? Tokens.tileFace : Tokens.raised

                contentItem: Label {
                    text: day.text
                    color: day.item.chosen ? Tokens.ink : Tokens.text
                    horizontalAlignment: Text.AlignHCenter
                    verticalAlignment: Text.AlignVCenter
                    Accessible.ignored: true
                }
            }
        }
    }
}
