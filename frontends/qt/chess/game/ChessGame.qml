import QtQuick
import QtQuick.Layouts
import Parlor.Kit
import Parlor.Views

// A match being played.
Page {
    id: page

    required property ChessGameView view
    readonly property int border: Tokens.compact ? Tokens.tight : Tokens.wide ? Tokens.section : Tokens.margin

    function jailIn(tray: JailTray): rect {
        return Qt.rect(panel.x + tray.room.x - board.x, panel.y + tray.room.y - board.y, tray.room.width, tray.room.height)
    }

    objectName: "gamePage"
    onCurrentChanged: if (current && !view.entry.present) board.focus = true
    Keys.onPressed: event => event.accepted = board.startTyping(event.text, event.modifiers)

    ChessGamePanel {
        id: panel

        x: Tokens.wide ? board.x + board.width + Tokens.section + Tokens.gap : Math.round((page.width - width) / 2)
        y: Tokens.wide ? page.border : Tokens.compact ? 0 : Tokens.dp(12)
        width: Tokens.wide ? Math.min(Tokens.dp(480), page.width - board.width - 2 * page.border - Tokens.section - Tokens.gap)
                           : Math.min(page.width, Math.max(Tokens.dp(340), board.width + 2 * Tokens.gap))
        height: page.height - y - page.border
        page: page
        view: page.view
        boardSize: board.width
        boardDepth: board.depth

        Item {
            implicitHeight: Tokens.dp(Tokens.compact ? 40 : 52)
            Layout.fillWidth: true
            Layout.leftMargin: Tokens.compact ? Tokens.tight : panel.inset
            Layout.rightMargin: Layout.leftMargin

            Buttons {
                anchors.fill: parent
                visible: !page.view.entry.present
                spacing: Tokens.dp(Tokens.compact ? 4 : 6)
                of: page.view.actions
            }
            MoveEntry {
                anchors.fill: parent
                view: page.view.entry
            }
        }
    }
    // It lies over the opponent's row, whose clock is stopped while the player thinks.
    HintBubble {
        x: panel.x + (Tokens.compact ? Tokens.target : panel.inset)
        y: Math.max(0, panel.y + panel.upperTray.y + panel.upperTray.height - height)
        z: 1
        width: panel.x + panel.width - panel.inset - x
        text: page.view.hint
    }
    PlayBoard {
        id: board

        x: Math.round((page.width - width - (Tokens.wide ? panel.width + Tokens.section + Tokens.gap : 0)) / 2)
        y: Tokens.wide ? Math.round((page.height - height) / 2) : panel.y + panel.gap.y
        squareSize: Math.floor((Tokens.wide ? Math.min(page.height - 2 * page.border, page.width * 0.56)
                                            : Math.min(page.width, page.height - panel.leastHeight)) / 8)
        focus: true
        view: page.view.board
        screen: page.view
        entry: page.view.entry
        whiteJail: page.jailIn(page.view.lower.white ? panel.upperTray : panel.lowerTray)
        blackJail: page.jailIn(page.view.lower.white ? panel.lowerTray : panel.upperTray)
    }
}
