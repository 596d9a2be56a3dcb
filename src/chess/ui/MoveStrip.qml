pragma ComponentBehavior: Bound
import QtQuick
import Parlor.Kit

// Every move on one line that follows the latest, and can be dragged back.
Flickable {
    id: strip

    property alias model: rows.model

    function follow(): void {
        contentX = Math.max(0, contentWidth - width)
    }

    objectName: "moveStrip"
    implicitHeight: Tokens.dp(Tokens.compact ? 18 : 26)
    contentWidth: line.width
    clip: true
    boundsBehavior: Flickable.StopAtBounds
    flickableDirection: Flickable.HorizontalFlick
    onContentWidthChanged: follow()
    onWidthChanged: follow()

    Row {
        id: line

        anchors.verticalCenter: parent.verticalCenter
        spacing: Tokens.dp(10)

        Repeater {
            id: rows

            Row {
                id: row

                required property int index
                required property int number
                required property string white
                required property string black
                readonly property bool last: index === rows.count - 1

                spacing: Tokens.tight

                Word { text: row.number + (row.white === "" ? "…" : ".") }
                Word { text: row.white; latest: row.last && row.black === "" }
                Word { text: row.black; latest: row.last }
            }
        }
    }
    Rectangle {
        parent: strip
        width: Tokens.target
        height: strip.height
        visible: !strip.atXBeginning
        gradient: Gradient {
            orientation: Gradient.Horizontal

            GradientStop { position: 0; color: Tokens.ground }
            GradientStop { position: 1; color: Qt.alpha(Tokens.ground, 0) }
        }
    }

    component Word: Label {
        property bool latest: false

        color: latest ? Tokens.text : Tokens.secondaryText
        font.pixelSize: Tokens.dp(Tokens.compact ? 11 : 14)
        font.weight: latest ? Font.Bold : Font.Normal
    }
}
