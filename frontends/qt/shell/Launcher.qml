pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Parlor.Host
import Parlor.Kit
import Parlor.Views

Page {
    id: page

    required property LauncherView view

    objectName: "launcher"

    ColumnLayout {
        readonly property int side: Tokens.dp(Tokens.compact ? 12 : Tokens.wide ? 64 : 20)

        anchors.fill: parent
        anchors.leftMargin: side
        anchors.rightMargin: side
        anchors.topMargin: Tokens.compact ? 0 : Tokens.section
        anchors.bottomMargin: Tokens.compact ? Tokens.tight : Tokens.section
        spacing: Tokens.compact ? Tokens.tight : Tokens.margin

        Heading {
            text: page.title
            font.pixelSize: Tokens.displaySize
            Layout.leftMargin: -Tokens.tight
        }
        Grid {
            id: cards

            readonly property int cardWidth: Tokens.wide ? (width - spacing) / 2 : width
            readonly property int cardHeight: Tokens.wide ? height : (height - spacing) / 2

            columns: Tokens.wide ? 2 : 1
            spacing: Tokens.dp(Tokens.compact ? 8 : Tokens.wide ? 16 : 12)
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.preferredWidth: 0
            Layout.preferredHeight: 0

            Repeater {
                model: page.view.cards

                Drawn {
                    required property View item

                    width: cards.cardWidth
                    height: cards.cardHeight
                    view: item
                }
            }
        }
        Row {
            spacing: Tokens.gap
            Layout.leftMargin: -Tokens.gap

            Repeater {
                model: page.view.links

                MenuLink {
                    required property ControlView item

                    control: item
                    size: Tokens.dp(Tokens.compact ? 18 : 22)
                }
            }
        }
    }
}
