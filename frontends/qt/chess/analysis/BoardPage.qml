pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlor.Host
import Parlor.Kit
import Parlor.Views

// A board that takes input, with blocks beside it or under it. The page keys go from mistake to mistake.
Page {
    id: page

    required property BoardPageView view
    readonly property bool stepping: view.steps.present
    readonly property bool wantsMove: view.wantsMove
    readonly property bool listed: view.outline.present && (view.listsMoves || (Tokens.wide && !Tokens.compact))

    objectName: "boardPage"
    scroller: body
    pageKeysScroll: !stepping
    onWantsMoveChanged: if (wantsMove && !board.typing) board.forceActiveFocus()
    Keys.onPressed: event => {
        if (stepping && (event.key === Qt.Key_PageUp || event.key === Qt.Key_PageDown))
            App.press(event.key === Qt.Key_PageUp ? "previousMistake" : "nextMistake")
        else if (board.startTyping(event.text, event.modifiers))
            event.accepted = true
    }

    StepKeys {
        active: page.stepping

        PlayBoard {
            id: board
            x: panel.boardX
            y: panel.boardY
            z: 1
            squareSize: panel.squareSize
            focus: !page.stepping
            view: page.view.board
            screen: page.view
            entry: page.view.entry
            afterTyping: page.stepping ? steps.forward as Item : board as Item
        }

        EvaluationBar {
            x: board.x - panel.lead
            y: board.y
            width: Math.round(panel.lead * 2 / 3)
            height: board.height
            view: page.view.bar
        }

        StudyPanel {
            id: panel
            gap: gap
            lead: page.stepping ? Tokens.dp(Tokens.compact ? 9 : Tokens.wide ? 24 : 12) : 0
            leastHeight: Tokens.dp(Tokens.compact ? 240 : 372)
            metal: page.view.board.metal

            PageHeader {
                page: page
                Layout.fillHeight: false
                Layout.leftMargin: Tokens.compact ? Tokens.gap : 0

                Row {
                    Repeater {
                        model: page.view.tools

                        IconButton {
                            required property ControlView item

                            control: item
                            fill: item.chosen ? Tokens.raised : Tokens.clear
                            Accessible.checked: item.chosen

                            Rectangle {
                                anchors.bottom: parent.bottom
                                width: parent.width
                                height: Tokens.tight
                                visible: (parent as IconButton).control.chosen
                                color: Tokens.accent
                            }
                        }
                    }
                }
            }

            Item {
                id: gap
                visible: !Tokens.wide
                implicitHeight: panel.gapHeight
            }

            Item {
                id: room
                Layout.fillWidth: true
                Layout.fillHeight: true

                Scroller {
                    id: body
                    x: -inset
                    width: room.width + 2 * inset
                    height: !page.listed ? room.height : page.view.listsMoves ? 0 : Math.min(contentHeight, Math.round(room.height * 0.72))
                    inset: Tokens.compact ? Tokens.tight : Tokens.gap
                    bottomInset: 0

                    Blocks {
                        of: page.view.blocks
                        spacing: panel.spacing
                    }
                }

                MoveOutline {
                    y: body.height + (body.height > 0 ? panel.spacing : 0)
                    width: room.width
                    height: room.height - y
                    visible: page.listed
                    view: page.view.outline
                }
            }

            MoveSteps {
                id: steps
                visible: page.stepping
                view: page.view.steps
                Layout.fillWidth: true
            }

            Item {
                implicitHeight: Tokens.target
                Layout.fillWidth: true

                Buttons {
                    anchors.fill: parent
                    visible: !board.typing
                    spacing: panel.spacing
                    of: page.view.buttons
                }

                MoveEntry {
                    anchors.fill: parent
                    view: page.view.entry
                }
            }
        }
    }
}
