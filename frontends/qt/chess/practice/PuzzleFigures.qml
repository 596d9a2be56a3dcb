pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Parlor.Host
import Parlor.Kit
import Parlor.Views

// Where all the player's puzzles stand.
RowLayout {
    id: row

    required property ViewList figures

    spacing: Tokens.gap
    Layout.fillHeight: false

    LayoutRepeater {
        model: row.figures

        Figure {
            required property FigureView item

            name: item.name
            value: item.value
            color: Tokens.toned(item.tone, Tokens.text)
            size: Tokens.wide && !Tokens.compact ? Tokens.dp(44) : Tokens.headlineSize
        }
    }
}
