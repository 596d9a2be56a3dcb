import QtQuick
import QtQuick.Layouts
import Parlor.Kit
import Parlor.Views

Rectangle {
    id: row

    required property ScoreRowView view

    objectName: "score" + view.rank
    implicitHeight: Tokens.dp(Tokens.compact ? 44 : Tokens.wide ? 48 : 56)
    color: view.latest ? Tokens.raised : Tokens.panel
    Accessible.role: Accessible.ListItem
    Accessible.name: view.spoken
    Accessible.description: view.spokenDetail

    Reveal {
        running: row.view.latest
        target: row
    }
    Rectangle {
        width: Tokens.tight
        height: parent.height
        visible: row.view.latest
        color: Tokens.accent
    }
    GridLayout {
        x: Tokens.gap + Tokens.hairline
        width: row.width - 2 * x
        anchors.verticalCenter: parent.verticalCenter
        columns: 3
        columnSpacing: Tokens.gap + Tokens.hairline
        rowSpacing: -Tokens.hairline

        Item {
            implicitWidth: Tokens.dp(Tokens.compact ? 28 : 40)
            implicitHeight: implicitWidth
            Layout.rowSpan: 2

            Art {
                anchors.fill: parent
                name: row.view.crown
            }
            Label {
                anchors.centerIn: parent
                visible: row.view.crown === ""
                text: row.view.rank
                color: Tokens.secondaryText
                font.pixelSize: Tokens.leadSize
                font.weight: Font.Light
                Accessible.ignored: true
            }
        }
        Label {
            text: row.view.name
            font.weight: Font.DemiBold
            elide: Text.ElideRight
            horizontalAlignment: Text.AlignLeft
            Layout.fillWidth: true
            Accessible.ignored: true
        }
        Label {
            text: row.view.points
            font.pixelSize: Tokens.leadSize
            Layout.alignment: Qt.AlignRight
            Accessible.ignored: true
        }
        Caption {
            text: row.view.remark
            Layout.fillWidth: true
        }
        Caption {
            text: Tokens.wide && !Tokens.compact ? row.view.levelAndDate : row.view.level
            Layout.alignment: Qt.AlignRight
        }
    }
}
