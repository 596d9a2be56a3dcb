import QtQuick
import QtQuick.Layouts
import Parlor.Kit

// One word in a recap's list.
Choice {
    id: row

    required property var entry
    required property bool showsLevel

    objectName: "word-" + text
    text: entry.word
    focusPolicy: Qt.NoFocus
    Accessible.role: Accessible.ListItem
    Accessible.name: qsTr("%1, score %L2").arg(text).arg(entry.points)

    contentItem: RowLayout {
        spacing: Tokens.gap

        Label {
            text: row.text
            font.weight: Font.DemiBold
            Layout.fillWidth: true
            Accessible.ignored: true
        }
        Caption {
            visible: row.showsLevel
            text: qsTr("level %1").arg(row.entry.level)
            Accessible.ignored: true
        }
        Label {
            text: qsTr("%L1").arg(row.entry.points)
            horizontalAlignment: Text.AlignRight
            Layout.minimumWidth: Tokens.dp(32)
            Accessible.ignored: true
        }
    }
}
