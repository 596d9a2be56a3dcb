import QtQuick
import QtQuick.Layouts
import Parlor.Kit

// One entry of the score table.
Rectangle {
    id: row

    required property int rank
    required property var entry
    required property bool latest
    readonly property string name: entry.name || qsTr("player")
    readonly property string day: entry.date.toLocaleDateString(Format.locale, Locale.ShortFormat)
    readonly property string power: Format.tenths(entry.wordPower)

    objectName: "score" + rank
    implicitHeight: Tokens.dp(Tokens.compact ? 44 : Tokens.wide ? 48 : 56)
    color: latest ? Tokens.raised : Tokens.panel
    Layout.fillWidth: true
    Accessible.role: Accessible.ListItem
    Accessible.name: qsTr("number %L1, %3, score %L2").arg(rank).arg(entry.points).arg(name)
    Accessible.description: latest ? qsTr("latest entry") : ""

    Rectangle {
        width: Tokens.tight
        height: parent.height
        visible: row.latest
        color: Tokens.accent
    }
    GridLayout {
        x: Tokens.gap + Tokens.hairline
        width: row.width - 2 * x
        anchors.verticalCenter: parent.verticalCenter
        columns: 3
        columnSpacing: Tokens.gap + Tokens.hairline
        rowSpacing: -Tokens.hairline

        Rank {
            rank: row.rank
            Layout.rowSpan: 2
        }
        Label {
            text: row.name
            font.weight: Font.DemiBold
            elide: Text.ElideRight
            horizontalAlignment: Text.AlignLeft
            Layout.fillWidth: true
            Accessible.ignored: true
        }
        Label {
            text: qsTr("%L1").arg(row.entry.points)
            font.pixelSize: Tokens.leadSize
            Layout.alignment: Qt.AlignRight
            Accessible.ignored: true
        }
        Caption {
            text: qsTr("%1 · word power %2").arg(row.entry.bestWord || "–").arg(row.power)
            Layout.fillWidth: true
        }
        Caption {
            text: Tokens.wide && !Tokens.compact ? qsTr("level %1 · %2").arg(row.entry.level).arg(row.day)
                                                 : qsTr("level %1").arg(row.entry.level)
            Layout.alignment: Qt.AlignRight
        }
    }
}
