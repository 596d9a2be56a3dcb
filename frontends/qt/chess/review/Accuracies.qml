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

    spacing: Tokens.gap

    LayoutRepeater {
        model: row.sides

        Figure {
            required property SideAccuracyView item

            objectName: item.key
            spacing: -Tokens.tight
            value: item.value
            name: item.name
            color: item.own ? Tokens.accent : Tokens.text
            size: Tokens.dp(Tokens.compact ? 19 : 24)
            Layout.fillWidth: true
            Layout.preferredWidth: 1
            Accessible.description: item.measure
        }
    }
}
