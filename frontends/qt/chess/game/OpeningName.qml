import QtQuick
import Parlor.Kit
import Parlor.Views

// The name of the opening, or only its family if the whole name is wider than `room`.
Caption {
    id: label

    required property OpeningNameView view
    property real room

    objectName: "opening"
    text: whole.advanceWidth < room ? view.name : view.family
    fontSizeMode: Text.HorizontalFit
    minimumPixelSize: Tokens.dp(9)
    horizontalAlignment: Text.AlignRight
    Accessible.name: view.name

    TextMetrics {
        id: whole

        font: label.font
        text: label.view.name
    }
}
