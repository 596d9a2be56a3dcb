pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Parlor.Kit
import Parlor.Views

// Lessons, endgames or openings, and how far the player has come.
Pressable {
    id: row

    required property TrackRowView view
    readonly property color ink: [Tokens.green, Tokens.blue, Tokens.violet][view.track]

    control: view.control
    fill: Tokens.panel
    height: Tokens.dp(Tokens.compact ? 60 : Tokens.wide ? 112 : 72)

    Item {
        anchors.fill: parent

        Rectangle {
            width: height
            height: parent.height
            color: [Tokens.lessons, Tokens.endgames, Tokens.openings][row.view.track]

            Art {
                anchors.fill: parent
                anchors.margins: Tokens.gap
                name: row.view.control.icon
            }
        }

        Column {
            id: words

            x: row.height + Tokens.dp(12)
            width: row.width - x - Tokens.dp(12)
            anchors.verticalCenter: parent.verticalCenter
            bottomPadding: Tokens.tight

            RowLayout {
                width: words.width

                Label {
                    text: row.text
                    elide: Text.ElideRight
                    font.pixelSize: Tokens.leadSize
                    font.weight: Font.Light
                    Layout.fillWidth: true
                    Layout.alignment: Qt.AlignBaseline
                    Accessible.ignored: true
                }
                Caption {
                    text: row.view.count
                    Layout.alignment: Qt.AlignBaseline
                    Accessible.ignored: true
                }
            }
            Caption {
                width: words.width
                text: row.view.control.detail
                bottomPadding: Tokens.tight
                Accessible.ignored: true
            }
            Item {
                width: words.width
                height: Tokens.tight

                Repeater {
                    model: row.view.total

                    Rectangle {
                        required property int index

                        x: Math.round(index * words.width / row.view.total)
                        width: Math.round((index + 1) * words.width / row.view.total) - x - 1
                        height: Tokens.tight
                        color: index < row.view.done ? row.ink : Tokens.line
                    }
                }
            }
        }
    }
}
