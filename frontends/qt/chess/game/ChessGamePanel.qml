pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlor.Host
import Parlor.Kit
import Parlor.Views

// Everything around the board, with its children at the foot. In a tall window it leaves a `gap` for the
// board between the players; in a wide one it stands beside the board, and the move list fills the gap.
ColumnLayout {
    id: panel

    required property Page page
    required property ChessGameView view
    // The side of the board, to leave room for.
    property int boardSize
    // The thickness of its front edge.
    property int boardDepth
    readonly property int inset: Tokens.wide ? 0 : Tokens.compact ? Tokens.tight : Tokens.margin
    // Whether there is height for a large portrait and large jails.
    readonly property bool roomy: !Tokens.compact && (Tokens.wide || page.height - page.width >= Tokens.dp(380))
    // The height that all but the gap need, in a tall window.
    readonly property int leastHeight: Tokens.dp(Tokens.compact ? 180 : roomy ? 380 : 312)
    readonly property int jailHeight: Tokens.dp(Tokens.compact ? 40 : roomy ? 72 : 54)
    readonly property alias gap: gap
    readonly property alias upper: upper
    readonly property alias upperRow: upperRow
    readonly property alias lower: lower

    spacing: 0

    PageHeader {
        visible: !Tokens.compact
        page: panel.page
        Layout.leftMargin: panel.inset
        Layout.rightMargin: panel.inset
        Layout.fillHeight: false

        Column {
            PlayTime {
                anchors.right: parent.right
                view: panel.view.timePlayed
            }

            OpeningName {
                width: room
                view: panel.view.opening
                room: Math.round(panel.width * 0.56)
            }
        }
    }

    Space {}

    Item {
        id: upper
        implicitHeight: panel.jailHeight + (panel.roomy ? Tokens.dp(28) : 0)
        Layout.fillWidth: true

        IconButton {
            objectName: "back"
            x: -Tokens.tight
            visible: Tokens.compact
            art: "icons/back"
            text: Tokens.window.backLabel
            onClicked: App.press("back")
        }

        PlayerRow {
            id: upperRow
            x: Tokens.compact ? Tokens.dp(32) : panel.inset
            width: parent.width - x - panel.inset
            height: parent.height
            player: panel.view.upper
            jailHeight: panel.jailHeight
        }
    }

    Item {
        id: gap
        Layout.preferredHeight: Tokens.wide ? 0 : panel.boardSize
        Layout.fillWidth: true
        Layout.fillHeight: Tokens.wide
        Layout.topMargin: Tokens.wide ? Tokens.gap : Tokens.hairline
        Layout.bottomMargin: Tokens.wide ? Tokens.gap : panel.boardDepth + Tokens.tight

        MoveList {
            anchors.fill: parent
            visible: Tokens.wide
            view: panel.view.steps.moves
        }
    }

    PlayerRow {
        id: lower
        implicitHeight: panel.jailHeight
        player: panel.view.lower
        jailHeight: panel.jailHeight
        crowded: banner.visible
        // In a tall window it makes way for the news of a mate.
        showsClock: Tokens.wide || panel.view.banner.kind !== BannerKind.Mate
        Layout.fillWidth: true
        Layout.leftMargin: panel.inset
        Layout.rightMargin: panel.inset

        ChessBanner { id: banner; view: panel.view.banner }
        PlayTime { view: panel.view.timePlayed; visible: Tokens.compact && !panel.view.lower.clock.present && !banner.visible }
    }

    Space {}

    OpeningName {
        visible: Tokens.compact && !Tokens.wide && panel.page.height - panel.boardSize - panel.leastHeight >= Tokens.dp(16)
        view: panel.view.opening
        room: panel.width - 2 * panel.inset
        Layout.preferredWidth: room
        Layout.leftMargin: panel.inset
    }

    MoveSteps {
        view: panel.view.steps
        Layout.fillWidth: true
        Layout.leftMargin: panel.inset
        Layout.rightMargin: panel.inset
        Layout.bottomMargin: Tokens.dp(Tokens.compact ? 4 : 6)
    }

    // Takes a share of the spare height of a tall window.
    component Space: Item {
        implicitHeight: Tokens.compact ? Tokens.hairline : Tokens.gap
        Layout.fillHeight: !Tokens.wide
    }
}
