pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlor.Kit
import Parlor.Views

// A match being played.
Page {
    id: page

    required property ChessGameView view
    readonly property int border: Tokens.compact ? Tokens.tight : Tokens.wide ? Tokens.section : Tokens.margin
    // The height that the result leaves in sight, in a tall window.
    readonly property int clearHeight: height - Tokens.dp(Tokens.compact ? 226 : 304)
    // From 0 to 1: how far the board has moved clear of the result.
    property real raised: view.underResult && !Tokens.wide ? 1 : 0

    // The middle of a row's jail, in the board's coordinates. `holder` is the row, or what it is in.
    function jailIn(row: PlayerRow, holder: Item): point {
        return Qt.point(panel.x + row.x + row.jail.x + row.jail.width / 2 - board.x,
                        panel.y + holder.y + row.jail.y + row.jail.height * 0.65 - board.y)
    }

    objectName: "gamePage"
    onCurrentChanged: if (current && !view.entry.present) board.focus = true
    Keys.onPressed: event => event.accepted = board.startTyping(event.text, event.modifiers)

    Behavior on raised { Ease { duration: Tokens.page } }

    Art {
        y: panel.y + panel.gap.y - height
        width: page.width
        height: Tokens.dp(panel.roomy ? 176 : 104)
        visible: !Tokens.wide && !Tokens.compact
        name: "chess/wall"
    }

    StepKeys {
        ChessGamePanel {
            id: panel
            x: Tokens.wide ? board.x + board.width + Tokens.section + Tokens.gap : Math.round((page.width - width) / 2)
            y: Tokens.wide ? page.border : Tokens.compact ? 0 : Tokens.gap
            width: Tokens.wide ? Math.min(Tokens.dp(480), page.width - board.width - 2 * page.border - Tokens.section - Tokens.gap)
                               : Math.min(page.width, Math.max(Tokens.dp(390), board.width + 2 * Tokens.gap))
            height: page.height - y - page.border
            opacity: 1 - page.raised
            page: page
            view: page.view
            boardSize: board.width
            boardDepth: board.depth

            Item {
                implicitHeight: Tokens.target
                Layout.fillWidth: true
                Layout.leftMargin: panel.inset
                Layout.rightMargin: panel.inset

                ButtonRow {
                    id: actions
                    anchors.fill: parent
                    visible: !page.view.entry.present
                    spacing: Tokens.dp(Tokens.compact ? 4 : 6)

                    Repeater {
                        model: page.view.actions
                        onItemAdded: actions.arrange()

                        ActionButton {
                            required property ControlView item

                            control: item
                        }
                    }
                }

                MoveEntry {
                    anchors.fill: parent
                    view: page.view.entry
                }
            }
        }

        // It lies over the opponent's row, whose clock is stopped while the player thinks.
        HintBubble {
            x: panel.x + (Tokens.compact ? Tokens.dp(32) : panel.inset)
            y: Math.max(0, panel.y + panel.upper.y + panel.upper.height - height)
            z: 1
            width: panel.x + panel.width - panel.inset - x
            leastHeight: panel.upper.height - (panel.roomy ? Tokens.tight : 0)
            text: page.view.hint
        }

        PlayBoard {
            id: board

            readonly property int restingY: Tokens.wide ? Math.round((page.height - height) / 2) : panel.y + panel.gap.y
            readonly property real clearScale: Math.min(1, page.clearHeight / height)

            x: Math.round((page.width - width - (Tokens.wide ? panel.width + Tokens.section + Tokens.gap : 0)) / 2)
            y: restingY + Math.round(page.raised * ((page.clearHeight - clearScale * height) / 2 - restingY))
            scale: 1 + page.raised * (clearScale - 1)
            transformOrigin: Item.Top
            squareSize: Math.floor((Tokens.wide ? Math.min(page.height - 2 * page.border, page.width * 0.56)
                                                : Math.min(page.width, page.height - panel.leastHeight)) / 8)
            focus: true
            view: page.view.board
            screen: page.view
            entry: page.view.entry
            hasJails: true
            whiteJail: page.view.lower.white ? page.jailIn(panel.upperRow, panel.upper) : page.jailIn(panel.lower, panel.lower)
            blackJail: page.view.lower.white ? page.jailIn(panel.lower, panel.lower) : page.jailIn(panel.upperRow, panel.upper)
        }
    }
}
