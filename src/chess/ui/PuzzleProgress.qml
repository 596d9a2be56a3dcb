pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Parlor.Kit

// How near the puzzle is to being mastered, and once it has been tried, when it comes back.
RowLayout {
    id: row

    // The facts of the puzzle.
    required property var shown
    readonly property int streak: shown.streak ?? 0
    readonly property int needed: shown.streakNeeded ?? 0
    readonly property CoachWords coachWords: CoachWords {}
    readonly property alias text: caption.text

    spacing: Tokens.tight
    Layout.fillHeight: false

    LayoutRepeater {
        model: row.needed

        Rectangle {
            required property int index

            implicitWidth: Tokens.dp(Tokens.compact ? 10 : 14)
            implicitHeight: implicitWidth
            color: index < row.streak ? Tokens.green : Tokens.clear
            border.color: index < row.streak ? Tokens.green : Tokens.line
        }
    }
    Caption {
        id: caption

        objectName: "comesBack"
        text: row.streak >= row.needed ? qsTr("mastered: it will not come back")
            : row.shown.minutes === undefined ? qsTr("%L1 of %L2 towards mastery").arg(row.streak).arg(row.needed)
            : qsTr("comes back %1").arg(row.coachWords.delay(row.shown.minutes))
        Layout.fillWidth: true
        Layout.leftMargin: Tokens.tight
    }
}
