pragma ComponentBehavior: Bound
import QtQuick
import Parlor.Kit
import Parlor.WordMonger

// The board with its readouts: stacked in a tall window, side by side in a wide one.
FocusScope {
    id: table

    required property Run run
    readonly property alias board: board
    readonly property int edge: Tokens.compact ? Tokens.tight : Tokens.wide ? Tokens.section : Tokens.margin
    readonly property int lineHeight: Tokens.dp(Tokens.compact ? 36 : 56)
    readonly property int gutter: Tokens.compact ? Tokens.margin : Tokens.dp(48)
    // The height that is not the board's.
    readonly property int rest: 2 * edge + lineHeight
        + (Tokens.wide ? 0 : header.height + bonus.height + powers.height + 3 * Tokens.tight)
    readonly property int room: Tokens.wide ? width * 0.58 : width - (Tokens.compact ? Tokens.tight : Tokens.section)
    // In a tall window, what is left over is shared between the parts.
    readonly property int slack: Math.max(0, height - rest - board.height) / 9
    readonly property int panelWidth: Tokens.wide ? Math.min(Tokens.panelWidth, width - board.width - gutter - 2 * edge)
        : Math.min(width - 2 * Tokens.margin, Math.max(board.width - Tokens.dp(6), Tokens.dp(296)))
    readonly property int panelX: Tokens.wide ? board.x + board.width + gutter : (width - panelWidth) / 2

    ScoreHeader {
        id: header

        x: table.panelX
        y: table.edge + (Tokens.wide ? (Tokens.compact ? 0 : Tokens.gap) : table.slack / 2)
        width: table.panelWidth
        run: table.run
    }
    BonusCard {
        id: bonus

        x: table.panelX
        y: header.y + header.height + (Tokens.wide ? Tokens.section : Tokens.tight + table.slack)
        width: table.panelWidth
        run: table.run
        onAsked: word => line.define(word)
    }
    WordLine {
        id: line

        x: Tokens.wide ? board.x + board.seam : table.panelX
        y: Tokens.wide ? (table.height - board.height - height - Tokens.gap) / 2 : bonus.y + bonus.height + table.slack * 1.5
        width: Tokens.wide ? board.width - 2 * board.seam : table.panelWidth
        height: table.lineHeight
        run: table.run
    }
    RecentWords {
        x: table.panelX
        y: bonus.y + bonus.height + Tokens.margin
        width: table.panelWidth
        height: powers.y - y - Tokens.margin
        visible: Tokens.wide && !Tokens.compact
        run: table.run
    }
    Item {
        id: powers

        x: table.panelX
        y: board.y + board.height + (Tokens.wide ? -height : 2 * Tokens.tight + table.slack * 2)
        width: table.panelWidth
        height: relaxedBar.visible ? relaxedBar.height : meters.height

        Powers {
            id: meters

            width: parent.width
            visible: !relaxedBar.visible
            run: table.run
        }
        RelaxedBar {
            id: relaxedBar

            width: parent.width
            visible: table.run.readouts.relaxed && !table.run.watched
            run: table.run
            onUsed: board.forceActiveFocus()
        }
    }
    Board {
        id: board

        x: Math.round((table.width - width - (Tokens.wide ? table.gutter + table.panelWidth : 0)) / 2)
        y: Math.round(line.y + line.height + (Tokens.wide ? Tokens.tight : table.slack))
        focus: true
        run: table.run
        pitch: Math.max(16, Math.floor(Math.min(table.room, table.height - table.rest) / cells))
    }
    Repeater {
        model: table.run.lesson === Run.NoLesson ? 0 : 1
        onItemRemoved: board.forceActiveFocus()

        Tutorial {
            x: board.x
            y: board.y
            width: board.width
            height: board.height
            run: table.run
            pitch: board.pitch
        }
    }
    HintMarks {
        anchors.fill: board
        visible: table.run.hint.word !== "" && table.run.phase === Run.Playing
        hint: table.run.hint
        pitch: board.pitch
    }
    Effects {
        anchors.fill: board
        board: board
        scorePoint: Qt.point(header.x + header.scorePoint.x - x, header.y + header.scorePoint.y - y)
    }
}
