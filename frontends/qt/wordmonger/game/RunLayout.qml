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
    // The room for the board's frame.
    readonly property int rim: Tokens.compact ? Tokens.tight : Tokens.dp(Tokens.wide ? 20 : 14)
    // The height that is not the board's.
    readonly property int rest: 2 * edge + lineHeight + rim
                                + (Tokens.wide ? 0 : header.height + card.height + powers.height + rim + Tokens.gap)
    readonly property int room: Tokens.wide ? width * 0.58 : width - (Tokens.compact ? Tokens.tight : Tokens.section)
    readonly property int slack: Math.max(0, height - rest - board.height)
    // In a tall window, most of what is left over shows the skyline.
    readonly property int sky: Tokens.compact ? 0 : Math.min(Tokens.dp(120), slack)
    readonly property int panelWidth: Tokens.wide ? Math.min(Tokens.panelWidth, width - board.width - gutter - 2 * edge)
        : Math.min(width - 2 * Tokens.margin, Math.max(board.width - Tokens.dp(6), Tokens.dp(296)))
    readonly property int panelX: Tokens.wide ? board.x + board.width + gutter : (width - panelWidth) / 2

    function play(effect: View): void {
        effects.play(effect)
    }

    Scenery {
        anchors.fill: parent
        name: layout.view.scene
        horizon: Tokens.wide ? 0.3 * height : board.y - layout.rim
    }

    // Text is never bare on the skyline.
    Rectangle {
        x: Tokens.compact ? 0 : layout.panelX - Tokens.margin
        width: Tokens.compact ? layout.width : layout.panelWidth + 2 * Tokens.margin
        height: layout.height
        visible: Tokens.compact || Tokens.wide
        color: Tokens.backing
    }

    Rectangle {
        width: layout.width
        height: header.y + header.height + Tokens.section
        visible: !Tokens.compact && !Tokens.wide
        gradient: Gradient {
            GradientStop { position: 0; color: Qt.alpha(Tokens.ground, 0.3) }
            GradientStop { position: 0.84; color: Tokens.backing }
            GradientStop { position: 1; color: Qt.alpha(Tokens.ground, 0) }
        }
    }

    Rectangle {
        anchors.fill: line
        anchors.leftMargin: -Tokens.gap
        anchors.rightMargin: -Tokens.gap
        visible: !Tokens.compact && (line.view.headline !== "" || line.view.detail !== "")
        color: Tokens.backing
    }

    ScoreHeader {
        id: header

        x: layout.panelX
        y: layout.edge + (Tokens.wide && !Tokens.compact ? Tokens.gap : 0)
        width: layout.panelWidth
        view: layout.view.header
    }
    Item {
        id: card
        x: layout.panelX
        y: Tokens.wide ? header.y + header.height + Tokens.section : board.y + board.height + layout.rim
        width: layout.panelWidth
        height: goal.visible ? Tokens.dp(Tokens.compact ? 48 : Tokens.wide ? 80 : 68) : bonus.height

        BonusCard {
            id: bonus
            width: parent.width
            visible: !goal.visible
            view: layout.view.bonus
        }

        GoalCard {
            id: goal
            anchors.fill: parent
            visible: view.present
            view: layout.view.goal
        }
    }

    WordLine {
        id: line

        x: Tokens.wide ? board.x + board.seam : layout.panelX
        y: Tokens.wide ? layout.edge + layout.slack / 2 - layout.rim / 2 : header.y + header.height + layout.sky
        width: Tokens.wide ? board.width - 2 * board.seam : layout.panelWidth
        height: layout.lineHeight
        view: layout.view.line
    }
    RecentWords {
        x: layout.panelX
        y: card.y + card.height + Tokens.margin
        width: layout.panelWidth
        height: powers.y - y - Tokens.margin
        visible: Tokens.wide && !Tokens.compact
        view: layout.view.recent
    }
    Item {
        id: powers

        x: layout.panelX
        y: Tokens.wide ? board.y + board.height - height : card.y + card.height + Tokens.gap
        width: layout.panelWidth
        // The buttons take the meters' place without moving anything, unless the board needs the room.
        height: Tokens.compact && !bar.visible ? meters.height : Math.max(bar.height, meters.height)

        PowerMeters {
            id: meters

            width: parent.width
            visible: !bar.visible
            view: layout.view.powers
        }
        RunBar {
            id: bar

            width: parent.width
            visible: view.present
            view: layout.view.bar
            onUsed: board.forceActiveFocus()
        }
    }
    LetterBoard {
        id: board

        x: Math.round((layout.width - width - (Tokens.wide ? layout.gutter + layout.panelWidth : 0)) / 2)
        y: Math.round(line.y + line.height + layout.rim)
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
    Cheer {
        x: Math.round(layout.panelX + (layout.panelWidth - width) / 2)
        y: Math.round(Tokens.wide ? (card.y + card.height + powers.y - height) / 2 : line.y - height - Tokens.tight)
        view: layout.view.cheer
    }

    TileEffects {
        id: effects

        anchors.fill: board
        board: board
        scorePoint: Qt.point(header.x + header.scorePoint.x - x, header.y + header.scorePoint.y - y)
    }
}
