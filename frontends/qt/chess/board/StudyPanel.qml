import QtQuick
import QtQuick.Layouts
import Parlor.Kit

// The column of a page that is about one board, and the place for that board: beside the column in a wide
// window, and over its child `gap` in a tall one.
ColumnLayout {
    id: panel

    // Hide it in a wide window: a layout takes an implicit height of 0 to mean the height that it last had.
    required property Item gap
    // The height that everything but the board needs, in a tall window.
    required property int leastHeight
    required property bool metal
    // Room at the left of the board.
    property int lead: 0
    readonly property int border: Tokens.compact ? Tokens.tight : Tokens.wide ? Tokens.section : Tokens.margin
    readonly property int gutter: Tokens.section + Tokens.gap
    readonly property int squareSize: Math.floor((Tokens.wide ? Math.min(parent.height - 2 * border, parent.width * 0.56 - lead)
                                                              : Math.min(parent.width - lead, parent.height - leastHeight)) / 8)
    readonly property int boardSize: 8 * squareSize
    readonly property BoardTheme theme: BoardTheme { metal: panel.metal }
    readonly property int gapHeight: boardSize + Math.round(squareSize * theme.depth)
    readonly property int boardX: lead + Math.round((parent.width - lead - boardSize - (Tokens.wide ? width + gutter : 0)) / 2)
    readonly property int boardY: Tokens.wide ? Math.round((parent.height - boardSize) / 2) : y + gap.y

    x: Tokens.wide ? boardX + boardSize + gutter : Math.round((parent.width - width) / 2)
    y: Tokens.wide ? border - (Tokens.compact ? 0 : Tokens.gap) : Tokens.compact ? 0 : Tokens.gap
    width: Tokens.wide ? Math.min(Tokens.dp(480), parent.width - lead - boardSize - 2 * border - gutter)
                       : Math.min(Tokens.columnWidth, parent.width - 2 * border)
    height: parent.height - y - border
    spacing: Tokens.dp(Tokens.compact ? 3 : Tokens.wide ? 8 : 6)
}
