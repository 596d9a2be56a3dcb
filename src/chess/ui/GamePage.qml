import QtQuick
import QtQuick.Layouts
import Parlor.Chess
import Parlor.Kit

// The match on the table.
Page {
    id: page

    required property ChessGame game
    readonly property Table table: game.table
    readonly property LiveMatch match: table.match
    readonly property bool attended: current && !dialogs.open
    property bool turned: false
    readonly property int border: Tokens.compact ? Tokens.tight : Tokens.wide ? Tokens.section : Tokens.margin

    function jailIn(tray: JailTray): rect {
        return Qt.rect(panel.x + tray.room.x - board.x, panel.y + tray.room.y - board.y, tray.room.width, tray.room.height)
    }

    objectName: "gamePage"
    title: qsTr("chess")
    music: !match.over ? Page.GameMusic : match.winner === Chess.NoSide ? Page.OptionsMusic
         : match.twoPlayer || match.winner === match.player ? Page.VictoryMusic : Page.DefeatMusic
    Component.onCompleted: Feedback.announce(commentary.wordsFor(Chess.Started))
    onAttendedChanged: table.active = attended
    onCurrentChanged: dialogs.cancelResult()
    Keys.onPressed: event => {
        if (!match.over && /^[a-z0-9]$/i.test(event.text) && !(event.modifiers & Qt.AltModifier)) {
            entry.open(event.text)
            event.accepted = true
        }
    }

    GamePanel {
        id: panel

        x: Tokens.wide ? board.x + board.width + Tokens.section + Tokens.gap : Math.round((page.width - width) / 2)
        y: Tokens.wide ? page.border : Tokens.compact ? 0 : Tokens.dp(12)
        width: Tokens.wide ? Math.min(Tokens.dp(480), page.width - board.width - 2 * page.border - Tokens.section - Tokens.gap)
                           : Math.min(page.width, Math.max(Tokens.dp(340), board.width + 2 * Tokens.gap))
        height: page.height - y - page.border
        page: page
        table: page.table
        nearSide: board.flipped ? Chess.Black : Chess.White
        boardSize: board.width
        boardDepth: board.depth

        Item {
            implicitHeight: Tokens.dp(Tokens.compact ? 40 : 52)
            Layout.fillWidth: true
            Layout.leftMargin: Tokens.compact ? Tokens.tight : panel.inset
            Layout.rightMargin: Layout.leftMargin

            ActionBar {
                anchors.fill: parent
                visible: !entry.visible
                table: page.table
                onUndoChosen: dialogs.askUndo()
                onFlipChosen: page.turned = !page.turned
                onMenuChosen: dialogs.showMenu()
            }
            MoveEntry {
                id: entry

                anchors.fill: parent
                match: page.match
                onClosed: board.focus = true
            }
        }
    }
    PlayBoard {
        id: board

        objectName: "board"
        x: Math.round((page.width - width - (Tokens.wide ? panel.width + Tokens.section + Tokens.gap : 0)) / 2)
        y: Tokens.wide ? Math.round((page.height - height) / 2) : panel.y + panel.gap.y
        squareSize: Math.floor((Tokens.wide ? Math.min(page.height - 2 * page.border, page.width * 0.56)
                                            : Math.min(page.width, page.height - panel.leastHeight)) / 8)
        focus: true
        model: page.table.board
        input: page.table.input
        flipped: (page.match.player === Chess.Black) !== page.turned
        facing: page.match.twoPlayer && page.game.settings.faceToFace
        whiteJail: page.jailIn(flipped ? panel.nearTray : panel.farTray)
        blackJail: page.jailIn(flipped ? panel.farTray : panel.nearTray)
        onSelectedChanged: if (selected >= 0 && entry.visible) entry.close()

        Arrow {
            objectName: "hintArrow"
            board: board
            from: page.table.adviser.from
            to: page.table.adviser.to
            Accessible.role: Accessible.AlertMessage
            Accessible.name: qsTr("hint: %1").arg(page.table.adviser.notation)
        }
    }
    GameDialogs {
        id: dialogs

        match: page.match
        settings: page.game.settings
        saves: page.game.saves
        sharing: page.game.exchange.sharing
        setup: page.table.setup
        onOpenChanged: if (!open && page.current) board.forceActiveFocus()
        onSaved: name => toast.show(qsTr("Saved as “%1”.").arg(name))
        onTypingChosen: entry.open("")
        onLeavingChosen: page.close()
        onReviewChosen: {
            page.game.coach.takeMatch()
            page.open(reviewPage, { coach: page.game.coach })
        }
    }
    Component {
        id: reviewPage

        ReviewPage {}
    }
    Commentary {
        id: commentary

        table: page.table
        typing: entry.visible
    }
    TableNotices {
        id: toast

        table: page.table
        listening: page.current
    }
    Connections {
        target: page.current ? page.match : null

        function onHappened(event: int): void {
            Feedback.announce(commentary.wordsFor(event))
            if (event === Chess.Refused || event === Chess.RefusedForCheck)
                board.refuse(event === Chess.RefusedForCheck)
            else if (event === Chess.Won || event === Chess.Drawn)
                dialogs.showResultSoon()
        }
    }
}
