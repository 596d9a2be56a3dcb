pragma ComponentBehavior: Bound
import QtQuick
import Parlor.Host
import Parlor.Kit
import Parlor.Views

// The board with its readouts: stacked in a tall window, side by side in a wide one.
FocusScope {
    id: layout

    required property RunView view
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

    function play(effect: View): void {
        effects.play(effect)
    }

    ScoreHeader {
        id: header

        x: layout.panelX
        y: layout.edge + (Tokens.wide ? (Tokens.compact ? 0 : Tokens.gap) : layout.slack / 2)
        width: layout.panelWidth
        view: layout.view.header
    }
    BonusCard {
        id: bonus

        x: layout.panelX
        y: header.y + header.height + (Tokens.wide ? Tokens.section : Tokens.tight + layout.slack)
        width: layout.panelWidth
        view: layout.view.bonus
    }
    WordLine {
        id: line

        x: Tokens.wide ? board.x + board.seam : layout.panelX
        y: Tokens.wide ? (layout.height - board.height - height - Tokens.gap) / 2 : bonus.y + bonus.height + layout.slack * 1.5
        width: Tokens.wide ? board.width - 2 * board.seam : layout.panelWidth
        height: layout.lineHeight
        view: layout.view.line
    }
    RecentWords {
        x: layout.panelX
        y: bonus.y + bonus.height + Tokens.margin
        width: layout.panelWidth
        height: powers.y - y - Tokens.margin
        visible: Tokens.wide && !Tokens.compact
        view: layout.view.recent
    }
    Item {
        id: powers

        x: layout.panelX
        y: board.y + board.height + (Tokens.wide ? -height : 2 * Tokens.tight + layout.slack * 2)
        width: layout.panelWidth
        height: relaxedBar.visible ? relaxedBar.height : meters.height

        PowerMeters {
            id: meters

            width: parent.width
            visible: !relaxedBar.visible
            view: layout.view.powers
        }
        RelaxedBar {
            id: relaxedBar

            width: parent.width
            visible: view.present
            view: layout.view.relaxed
            onUsed: board.forceActiveFocus()
        }
    }
    LetterBoard {
        id: board

        x: Math.round((layout.width - width - (Tokens.wide ? layout.gutter + layout.panelWidth : 0)) / 2)
        y: Math.round(line.y + line.height + (Tokens.wide ? Tokens.tight : layout.slack))
        focus: true
        view: layout.view.board
        pitch: Math.max(16, Math.floor(Math.min(layout.room, layout.height - layout.rest) / cells))
    }
    Repeater {
        model: layout.view.lesson.present ? 1 : 0
        onItemRemoved: board.forceActiveFocus()

        TutorialLesson {
            x: board.x
            y: board.y
            width: board.width
            height: board.height
            view: layout.view.lesson
            timePasses: layout.view.board.timePasses
            pitch: board.pitch
        }
    }
    HintMarks {
        readonly property BoardHintView hint: layout.view.board.hint

        anchors.fill: board
        visible: hint.present
        first: board.pointOf(hint.first)
        last: board.pointOf(hint.last)
        slides: hint.slides
        from: board.pointOf(hint.from)
        to: board.pointOf(hint.to)
        pitch: board.pitch
    }
    TileEffects {
        id: effects

        anchors.fill: board
        board: board
        scorePoint: Qt.point(header.x + header.scorePoint.x - x, header.y + header.scorePoint.y - y)
    }
}
