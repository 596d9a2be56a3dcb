pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Parlor.Chess
import Parlor.Kit

// Everything around the board, with its children at the foot. In a tall window it leaves a `gap` for the
// board between the trays; in a wide one it stands beside the board, and the move list fills the gap.
ColumnLayout {
    id: panel

    required property Page page
    required property Table table
    required property int nearSide
    // The side of the board, to leave room for.
    property int boardSize
    // The thickness of its front edge.
    property int boardDepth
    readonly property int farSide: nearSide === Chess.White ? Chess.Black : Chess.White
    readonly property int inset: Tokens.wide ? 0 : Tokens.margin
    readonly property int trayInset: Tokens.wide ? 0 : Math.round((width - boardSize) / 2)
    readonly property int nearLead: nearSide === Chess.White ? table.board.whiteLead : -table.board.whiteLead
    // The height that all but the gap and the move strip need, in a tall window.
    readonly property int leastHeight: Tokens.dp(Tokens.compact ? 176 : 312)
    readonly property alias gap: gap
    readonly property alias nearTray: nearTray
    readonly property alias farTray: farTray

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
                seconds: panel.table.match.secondsPlayed
            }
            OpeningName {
                width: room
                match: panel.table.match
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
            glyph: "back"
            text: qsTr("back")
            Layout.rightMargin: -Tokens.tight
            onClicked: panel.page.goBack()
        }
        PlayerRow {
            table: panel.table
            side: panel.farSide

            Clock { side: panel.farSide }
        }
    }
    Space {}
    JailTray {
        id: farTray

        lead: -panel.nearLead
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
            model: panel.table.moves
        }
    }
    JailTray {
        id: nearTray

        lead: panel.nearLead
        inset: panel.trayInset
    }
    Space {}
    PlayerRow {
        table: panel.table
        side: panel.nearSide
        showsLevel: !banner.visible
        Layout.leftMargin: panel.inset
        Layout.rightMargin: panel.inset
        Layout.fillHeight: false

        Banner { id: banner; model: panel.table.board; mate: panel.table.match.ending === Chess.Checkmate }
        PlayTime { seconds: panel.table.match.secondsPlayed; visible: Tokens.compact && !panel.table.match.timed }
        Clock { side: panel.nearSide }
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

            model: panel.table.moves
            Layout.fillWidth: true
        }
        OpeningName {
            visible: Tokens.compact
            match: panel.table.match
            room: Math.round(panel.width * 0.45)
            Layout.maximumWidth: room
        }
    }
    Space {}

    // In a small window it makes way for the news of a mate.
    component Clock: ClockFace {
        match: panel.table.match
        visible: match.timed && !(Tokens.compact && match.ending === Chess.Checkmate)
    }
    // Takes a share of the spare height of a tall window.
    component Space: Item {
        property int weight: 1

        implicitHeight: weight * (Tokens.compact ? Tokens.hairline : Tokens.wide ? Tokens.dp(12) : Tokens.tight)
        Layout.fillHeight: !Tokens.wide
    }
}
