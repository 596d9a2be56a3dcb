import QtQuick
import QtQuick.Layouts
import Parlor.Kit
import Parlor.Views

Rectangle {
    id: tile

    required property TrophyTileView view
    readonly property bool won: view.medal !== ""

    implicitHeight: content.implicitHeight + 2 * Tokens.gap
    color: Tokens.panel
    Accessible.role: Accessible.StaticText
    Accessible.name: view.spoken

    RowLayout {
        id: content

        anchors.fill: parent
        anchors.margins: Tokens.gap
        spacing: Tokens.margin

        Art {
            name: tile.view.art
            Layout.preferredWidth: Tokens.dp(Tokens.compact ? 40 : Tokens.wide ? 80 : 52)
            Layout.preferredHeight: Layout.preferredWidth
        }
        ColumnLayout {
            spacing: 0

            RowLayout {
                Label {
                    text: tile.view.name
                    font.weight: tile.won ? Font.DemiBold : Font.Normal
                    wrapMode: Text.Wrap
                    Layout.fillWidth: true
                    Accessible.ignored: true
                }
                Caption {
                    visible: tile.won
                    text: tile.view.medal
                    color: Tokens.accent
                    rightPadding: Tokens.tight
                    Accessible.ignored: true
                }
            }
            Paragraph {
                text: tile.view.task
                font.pixelSize: Tokens.captionSize
                Accessible.ignored: true
            }
        }
    }
}
