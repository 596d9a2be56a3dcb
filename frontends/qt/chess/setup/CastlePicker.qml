pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Parlor.Kit
import Parlor.Views

Column {
    id: picker

    required property CastlePickerView view
    readonly property bool small: view.small || Tokens.compact || Tokens.wide

    spacing: Tokens.tight

    EvenGrid {
        id: grid

        width: picker.width
        columns: picker.small ? 5 : 3
        rowSpacing: Tokens.tight
        columnSpacing: rowSpacing

        Repeater {
            model: picker.view.options

            PortraitChoice {
                width: grid.cellWidth
                named: !picker.small
            }
        }
    }
    RowLayout {
        width: picker.width

        Heading {
            objectName: "opponentName"
            text: picker.view.name
            font.pixelSize: Tokens.leadSize
            elide: Text.ElideRight
            Layout.fillWidth: true
            Accessible.role: Accessible.StaticText
        }
        Caption {
            objectName: "opponentRecord"
            visible: text !== ""
            text: picker.view.record
        }
    }
    Paragraph {
        objectName: "opponentDetail"
        width: picker.width
        // It keeps its height, so that nothing under it moves from one opponent to the next.
        height: (Tokens.compact ? 2 : 1) * Math.ceil(font.pixelSize * 1.4)
        text: picker.view.line
        font.pixelSize: Tokens.captionSize
        fontSizeMode: Text.Fit
        minimumPixelSize: Tokens.dp(9)
        lineHeight: 1
    }
}
