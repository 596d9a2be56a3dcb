import QtQuick
import Parlor.Chess
import Parlor.Kit

// The name of the opening, or only its family if the whole name is wider than `room`.
Caption {
    id: label

    required property LiveMatch match
    property real room

    objectName: "opening"
    text: whole.advanceWidth < room ? match.opening : match.openingFamily
    horizontalAlignment: Text.AlignRight
    Accessible.name: match.opening

    TextMetrics {
        id: whole

        font: label.font
        text: label.match.opening
    }
}
