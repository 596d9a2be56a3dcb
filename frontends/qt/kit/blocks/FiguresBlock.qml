pragma ComponentBehavior: Bound
import QtQuick
import Parlor.Views

EvenGrid {
    id: block

    required property FiguresBlockView view

    columns: view.columns || Math.max(1, view.figures.count)

    Repeater {
        model: block.view.figures

        Figure {
            required property FigureView item

            width: block.cellWidth
            name: item.name
            value: item.value
            color: Tokens.toned(item.tone, Tokens.text)
            size: block.view.large ? Tokens.figureSize : Tokens.headlineSize
        }
    }
}
