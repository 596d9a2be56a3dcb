pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Parlor.Chess
import Parlor.Kit

// The levels, one under another, each with a line on how it plays.
ColumnLayout {
    id: picker

    required property var levels
    property int level: Chess.Easy
    readonly property Words words: Words {}

    spacing: Tokens.compact ? Tokens.tight : Tokens.gap

    Repeater {
        model: picker.levels

        Choice {
            id: choice

            required property int modelData

            objectName: "level" + modelData
            text: picker.words.level(modelData)
            chosen: picker.level === modelData
            fill: chosen ? Tokens.line : Tokens.raised
            horizontalPadding: Tokens.margin
            verticalPadding: Tokens.dp(Tokens.compact ? 6 : 12)
            Layout.fillWidth: true
            Accessible.description: picker.words.levelDetail(modelData)
            onClicked: picker.level = modelData

            contentItem: Column {
                Label {
                    text: choice.text
                    font.pixelSize: Tokens.leadSize
                    Accessible.ignored: true
                }
                Caption {
                    width: parent.width
                    text: picker.words.levelDetail(choice.modelData)
                    wrapMode: Text.Wrap
                    Accessible.ignored: true
                }
            }
        }
    }
}
