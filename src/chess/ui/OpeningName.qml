import QtQuick
import Parlor.Chess
import Parlor.Kit

// The name of the opening, or only its family if the whole name is wider than `room`.
// Variations have only English names, so other languages always get the family.
Caption {
    id: label

    required property LiveMatch match
    property real room
    readonly property OpeningFamilies families: OpeningFamilies {}
    readonly property string family: match.chess960 ? qsTr("Chess960") : families.translated(match.openingFamily)
    readonly property string name: family === match.openingFamily ? match.opening : family

    objectName: "opening"
    text: whole.advanceWidth < room ? name : family
    fontSizeMode: Text.HorizontalFit
    minimumPixelSize: Tokens.dp(9)
    horizontalAlignment: Text.AlignRight
    Accessible.name: name

    TextMetrics {
        id: whole

        font: label.font
        text: label.name
    }
}
