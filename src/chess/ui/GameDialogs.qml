import QtQuick
import Parlor.Chess
import Parlor.Kit
import Parlor.Platform

// The game screen's menu, its questions and its result. At most one is `open`.
Item {
    id: dialogs

    required property LiveMatch match
    required property Settings settings
    required property GameExport sharing
    required property SaveList saves
    required property MatchSetup setup
    readonly property bool open: menu.visible || undo.visible || level.visible || draw.visible
                                 || resignation.visible || reset.visible || result.visible
                                 || theme.visible || sound.visible || saving.asking || share.visible

    signal saved(name: string)
    signal typingChosen
    signal reviewChosen
    signal leavingChosen

    function askUndo(): void {
        undo.open()
    }

    function showMenu(): void {
        pause.stop()
        if (match.over)
            result.open()
        else
            menu.open()
    }

    // Lets a last move land before anything covers it.
    function showResultSoon(): void {
        pause.interval = match.ending === Chess.Resignation || match.ending === Chess.Agreement ? 0 : 2 * Tokens.flight
        pause.restart()
    }

    function cancelResult(): void {
        pause.stop()
    }

    Timer {
        id: pause

        onTriggered: result.open()
    }
    GameMenu {
        id: menu

        match: dialogs.match
        settings: dialogs.settings
        onChosen: entry => {
            switch (entry) {
            case GameMenu.Level: return level.open()
            case GameMenu.Theme: return theme.open()
            case GameMenu.Sound: return sound.open()
            case GameMenu.Save: return saving.open()
            case GameMenu.Share: return share.open()
            case GameMenu.TypeMove: return dialogs.typingChosen()
            case GameMenu.OfferDraw: return draw.open()
            case GameMenu.Resign: return resignation.open()
            case GameMenu.Reset: return reset.open()
            case GameMenu.Leave: return dialogs.leavingChosen()
            }
        }
    }
    OptionDialog {
        id: theme

        title: qsTr("theme")

        ThemePicker { settings: dialogs.settings }
    }
    OptionDialog {
        id: sound

        title: qsTr("sound")

        Volumes { settings: dialogs.settings; headed: false }
    }
    SaveDialog {
        id: saving

        saves: dialogs.saves
        match: dialogs.match
        onSaved: name => dialogs.saved(name)
    }
    UndoDialog {
        id: undo

        match: dialogs.match
    }
    Confirmation {
        id: level

        title: qsTr("change level?")
        message: qsTr("The game goes on from this position.")
        action: qsTr("change")
        onAboutToShow: dialogs.setup.recallMatch()
        onConfirmed: dialogs.setup.changeOpponent()

        OpponentPicker { setup: dialogs.setup }
    }
    Confirmation {
        id: draw

        title: dialogs.match.twoPlayer ? qsTr("agree to a draw?") : qsTr("offer a draw?")
        message: dialogs.match.twoPlayer ? qsTr("If you both agree, the game ends here.")
               : qsTr("The computer accepts after move %L1, unless it is ahead.").arg(dialogs.match.movesBeforeDrawOffers)
        action: dialogs.match.twoPlayer ? qsTr("agree") : qsTr("offer")
        aside: true
        onConfirmed: dialogs.match.offerDraw()
    }
    Confirmation {
        id: resignation

        title: qsTr("resign?")
        message: !dialogs.match.twoPlayer ? qsTr("The computer wins this game.")
               : dialogs.match.turn === Chess.White ? qsTr("White gives up, and Black wins.") : qsTr("Black gives up, and White wins.")
        action: qsTr("resign")
        aside: true
        onConfirmed: dialogs.match.resign()
    }
    Confirmation {
        id: reset

        title: qsTr("reset?")
        message: qsTr("This game is discarded, and a new one starts.")
        action: qsTr("reset")
        aside: true
        onAboutToShow: dialogs.setup.recallMatch()
        onConfirmed: dialogs.setup.reset()

        GameOptions { setup: dialogs.setup }
    }
    ShareDialog {
        id: share

        sharing: dialogs.sharing
    }
    ResultDialog {
        id: result

        match: dialogs.match
        onReviewChosen: dialogs.reviewChosen()
        onSharingChosen: share.open()
        onLeavingChosen: dialogs.leavingChosen()
    }
}
