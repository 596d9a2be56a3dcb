pragma ComponentBehavior: Bound
import QtQuick
import Parlor.Kit

// Bare squares, light in the top left corner, over the board's front edge.
Rectangle {
    id: checker

    required property BoardTheme theme
    required property int squareSize
    property int columns: 8
    property int rows: 8

    width: columns * squareSize
    height: rows * squareSize
    color: theme.light

    SteelEdge {
        y: checker.height
        width: checker.width
        height: Math.round(checker.squareSize * checker.theme.depth)
    }
    Repeater {
        model: checker.columns * checker.rows

        Rectangle {
            required property int index

            x: index % checker.columns * width
            y: Math.floor(index / checker.columns) * height
            width: checker.squareSize
            height: width
            visible: (index % checker.columns + Math.floor(index / checker.columns)) % 2 === 1
            color: checker.theme.dark
        }
    }
    Repeater {
        model: checker.theme.metal ? checker.columns * checker.rows : 0

        Art {
            required property int index

            x: index % checker.columns * width
            y: Math.floor(index / checker.columns) * height
            width: checker.squareSize
            height: width
            name: checker.theme.plate((index % checker.columns + Math.floor(index / checker.columns)) % 2 === 0)
        }
    }
}
