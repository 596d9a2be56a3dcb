pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Parlor.Chess
import Parlor.Kit

// Every opponent with its rating, over a line on how the chosen one plays.
ColumnLayout {
    id: picker

    required property MatchSetup setup
    readonly property Words words: Words {}

    function detail(level: int): string {
        return level === Chess.Engine && setup.engine !== ""
            ? qsTr("%1, at %2 a move", "an engine and a time").arg(setup.engine).arg(words.seconds(setup.engineMilliseconds / 1000))
            : words.levelDetail(level)
    }

    spacing: Tokens.gap

    GridLayout {
        columns: 3
        rowSpacing: Tokens.compact ? Tokens.tight : Tokens.gap
        columnSpacing: rowSpacing

        LayoutRepeater {
            model: picker.setup.opponents.levels

            Choice {
                id: choice

                required property int modelData
                // Read again on coming into view, as Match me's follows the results.
                readonly property int rating: visible ? picker.setup.opponents.ratingOf(modelData) : 0

                objectName: "level" + modelData
                text: picker.words.level(modelData)
                chosen: picker.setup.level === modelData
                fill: chosen ? Tokens.line : Tokens.raised
                horizontalPadding: Tokens.tight
                implicitHeight: Tokens.dp(Tokens.compact ? 44 : 64)
                Layout.fillWidth: true
                Layout.preferredWidth: 1
                Accessible.description: (rating > 0 ? qsTr("rated about %1").arg(rating) + ", " : "") + picker.detail(modelData)
                onClicked: {
                    if (modelData === Chess.Engine)
                        engines.openFrom(choice)
                    else
                        picker.setup.level = modelData
                }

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
                        text: choice.rating > 0 ? choice.rating : "UCI"
                        horizontalAlignment: Text.AlignHCenter
                        Accessible.ignored: true
                    }
                }
            }
        }
    }
    Caption {
        objectName: "opponentDetail"
        text: picker.detail(picker.setup.level)
        font.pixelSize: Tokens.compact ? Tokens.captionSize : Tokens.bodySize
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: Tokens.dp(9)
        Layout.fillWidth: true
        Layout.preferredHeight: Math.round(1.5 * font.pixelSize)
    }
    EngineDialog {
        id: engines

        setup: picker.setup
    }
}
