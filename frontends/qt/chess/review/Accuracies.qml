pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Parlor.Host
import Parlor.Kit
import Parlor.Views

// How well each side played.
RowLayout {
    id: row

    required property ViewList sides
    // Large, with a count of each kind of mistake.
    property bool full: false
    readonly property Grades marks: Grades {}

    spacing: Tokens.gap

    LayoutRepeater {
        model: row.sides

        Item {
            id: side

            required property SideAccuracyView item

            implicitHeight: figure.implicitHeight
            Layout.fillWidth: true
            Layout.preferredWidth: 1

            Figure {
                id: figure

                objectName: side.item.key
                width: row.full ? side.width / 2 : side.width
                spacing: -Tokens.tight
                value: side.item.value
                name: row.full ? side.item.name : side.item.shortName
                color: side.item.own ? Tokens.accent : Tokens.text
                size: Tokens.dp(row.full ? 44 : Tokens.compact ? 19 : 24)
                Accessible.description: side.item.measure
            }
            Column {
                x: figure.width
                anchors.bottom: figure.bottom
                visible: row.full

                Repeater {
                    model: side.item.counts

                    Caption {
                        required property MistakeCountView item

                        text: item.text
                        color: item.grade === MoveGrade.Sound ? Tokens.secondaryText : row.marks.colour(item.grade)
                    }
                }
            }
        }
    }
}
