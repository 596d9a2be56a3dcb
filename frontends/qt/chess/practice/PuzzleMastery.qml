pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Parlor.Kit
import Parlor.Views

// A square for each success that mastery takes, and a line on where the puzzle stands.
RowLayout {
    id: row

    required property PuzzleMasteryView view

    spacing: Tokens.tight
    Layout.fillHeight: false

    LayoutRepeater {
        model: row.view.needed

        Rectangle {
            required property int index

            implicitWidth: Tokens.dp(Tokens.compact ? 10 : 14)
            implicitHeight: implicitWidth
            color: index < row.view.streak ? Tokens.green : Tokens.clear
            border.color: index < row.view.streak ? Tokens.green : Tokens.line
        }
    }
    Caption {
        objectName: "comesBack"
        text: row.view.text
        Layout.fillWidth: true
        Layout.leftMargin: Tokens.tight
    }
}
