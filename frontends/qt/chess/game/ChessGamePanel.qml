pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Parlor.Host
import Parlor.Kit
import Parlor.Views

// Everything around the board, with its children at the foot. In a tall window it leaves a `gap` for the
// board between the trays; in a wide one it stands beside the board, and the move list fills the gap.
ColumnLayout {
    id: panel

    required property Page page
    required property ChessGameView view
    // The side of the board, to leave room for.
    property int boardSize
    // The thickness of its front edge.
    property int boardDepth
    readonly property int inset: Tokens.wide ? 0 : Tokens.margin
    readonly property int trayInset: Tokens.wide ? 0 : Math.round((width - boardSize) / 2)
    // The height that all but the gap and the move strip need, in a tall window.
    readonly property int leastHeight: Tokens.dp(Tokens.compact ? 176 : 324)
    readonly property alias gap: gap
    readonly property alias lowerTray: lowerTray
    readonly property alias upperTray: upperTray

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
    Space { weight: 2; visible: !Tokens.compact }
    RowLayout {
        spacing: 0
        Layout.leftMargin: Tokens.compact ? 0 : panel.inset
        Layout.rightMargin: panel.inset
        Layout.fillHeight: false

        IconButton {
            objectName: "back"
            visible: Tokens.compact
            art: "icons/back"
            text: Tokens.window.backLabel
            Layout.rightMargin: -Tokens.tight
            onClicked: App.press("back")
        }
        PlayerRow {
            player: panel.view.upper

            Clock { view: panel.view.upper.clock }
        }
    }
    Space {}
    JailTray {
        id: upperTray

        player: panel.view.upper
        metal: panel.view.board.metal
        inset: panel.trayInset
    }
    Item {
        id: gap

        Layout.preferredHeight: Tokens.wide ? 0 : panel.boardSize
        Layout.fillWidth: true
        Layout.fillHeight: Tokens.wide
        Layout.topMargin: Tokens.compact ? Tokens.hairline : Tokens.gap
        Layout.bottomMargin: Tokens.wide ? Layout.topMargin : Math.max(Layout.topMargin, panel.boardDepth + Tokens.hairline)

        MoveList {
            anchors.fill: parent
            visible: Tokens.wide
            view: panel.view.moves
        }
    }
    JailTray {
        id: lowerTray

        player: panel.view.lower
        metal: panel.view.board.metal
        inset: panel.trayInset
    }
    Space {}
    PlayerRow {
        player: panel.view.lower
        showsLevel: !banner.visible
        Layout.leftMargin: panel.inset
        Layout.rightMargin: panel.inset
        Layout.fillHeight: false

        ChessBanner { id: banner; view: panel.view.banner }
        PlayTime { view: panel.view.timePlayed; visible: Tokens.compact && !panel.view.lower.clock.present }
        Clock { view: panel.view.lower.clock }
    }
    Space { visible: strip.visible }
    RowLayout {
        id: strip

        visible: !Tokens.wide && panel.height - panel.boardSize - panel.leastHeight >= moves.implicitHeight - Tokens.tight
        spacing: Tokens.gap
        Layout.fillHeight: false
        Layout.leftMargin: panel.inset
        Layout.rightMargin: panel.inset

        MoveStrip {
            id: moves

            view: panel.view.moves
            Layout.fillWidth: true
        }
        OpeningName {
            visible: Tokens.compact
            view: panel.view.opening
            room: Math.round(panel.width * 0.45)
            Layout.maximumWidth: room
        }
    }
    Space {}

    // In a small window it makes way for the news of a mate.
    component Clock: ChessClock {
        visible: view.present && !(Tokens.compact && panel.view.banner.kind === BannerKind.Mate)
    }
    // Takes a share of the spare height of a tall window.
    component Space: Item {
        property int weight: 1

        implicitHeight: weight * (Tokens.compact ? Tokens.hairline : Tokens.wide ? Tokens.dp(12) : Tokens.tight)
        Layout.fillHeight: !Tokens.wide
    }
}
