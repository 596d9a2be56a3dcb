pragma ComponentBehavior: Bound
import QtQuick
import Parlor.Kit
import Parlor.Views

Column {
    id: picker

    required property OpponentPickerView view

    spacing: Tokens.gap

    Section {
        visible: text !== "" && !Tokens.compact
        text: picker.view.heading
        topPadding: Tokens.gap
    }
    EvenGrid {
        id: grid

        width: picker.width
        columns: 3
        rowSpacing: Tokens.compact ? Tokens.tight : Tokens.gap
        columnSpacing: rowSpacing

        Repeater {
            model: picker.view.options

            Choice {
                id: choice

                required property OpponentChoiceView item

                width: grid.cellWidth
                height: Tokens.dp(Tokens.compact ? 44 : 64)
                control: item.control
                horizontalPadding: Tokens.tight

                contentItem: Item {
                    Label {
                        y: Math.round(parent.height / 2) - height
                        width: parent.width
                        text: choice.text
                        fontSizeMode: Text.HorizontalFit
                        minimumPixelSize: Tokens.dp(9)
                        horizontalAlignment: Text.AlignHCenter
                        verticalAlignment: Text.AlignBottom
                        Accessible.ignored: true
                    }
                    Caption {
                        y: Math.round(parent.height / 2)
                        width: parent.width
                        text: choice.item.strength
                        horizontalAlignment: Text.AlignHCenter
                        Accessible.ignored: true
                    }
                }
            }
        }
    }
    Caption {
        objectName: "opponentDetail"
        width: picker.width
        height: Math.round(1.5 * font.pixelSize)
        text: picker.view.detail
        font.pixelSize: Tokens.compact ? Tokens.captionSize : Tokens.bodySize
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: Tokens.dp(9)
    }
}
