import QtQuick
import Parlor.Kit
import Parlor.WordMonger

// A run, and the dialog for each phase in which time stands still.
Page {
    id: page

    required property WordMonger game
    required property PlayMode mode
    required property Run run
    // Comes from the menu: a page made from a component of this one would stop working once it replaced it.
    required property Component scoresPage
    readonly property int phase: run.phase

    function leave(): void {
        pauseDialog.close()
        levelDialog.close()
        overDialog.close()
        close()
    }

    // Level 0 stands for the whole run.
    function showRecap(level: int): void {
        levelDialog.close()
        overDialog.close()
        runSoFar.takeRun(run)
        open(recapPage, { game: game, replay: runSoFar, level: level })
    }

    objectName: "gamePage"
    title: "wordmonger"
    music: phase === Run.Over ? (mode.scores.lastRunPlaced ? Page.HighScoreMusic : run.readouts.exploded ? Page.DefeatMusic : Page.VictoryMusic)
         : phase === Run.Playing && run.readouts.rushSeconds > 0 ? Page.RushMusic : Page.GameMusic
    closesOnBack: false
    onBackRequested: run.pause()
    onCurrentChanged: if (!current) run.pause()
    onPhaseChanged: {
        if (phase === Run.Playing) {
            pauseDialog.close()
            levelDialog.close()
            overDialog.close()
            table.forceActiveFocus()
        } else if (phase === Run.Paused && current) {
            pauseDialog.open()
        }
    }
    Component.onCompleted: if (phase === Run.Paused) pauseDialog.open()

    Table {
        id: table

        anchors.fill: parent
        focus: true
        run: page.run
    }
    // Lets the last tiles fly, or the smoke clear, before a dialog covers them.
    Timer {
        running: page.current && (page.phase === Run.BetweenLevels || page.phase === Run.Over)
        interval: Tokens.flight * (page.phase === Run.Over ? 3 : 1.5)
        onTriggered: page.phase === Run.Over ? overDialog.open() : levelDialog.open()
    }
    Replay {
        id: runSoFar
    }
    Component {
        id: recapPage

        RecapPage {}
    }
    PauseDialog {
        id: pauseDialog

        run: page.run
        onLeft: page.leave()
    }
    LevelDialog {
        id: levelDialog

        run: page.run
        onRecapWanted: page.showRecap(page.run.lastLevel.level)
        onLeft: page.leave()
    }
    GameOverDialog {
        id: overDialog

        scores: page.mode.scores
        repeatable: page.mode.kind !== PlayMode.Daily
        run: page.run
        onLeft: page.leave()
        onRecapWanted: page.showRecap(0)
        onScoresWanted: {
            overDialog.close()
            page.replaceWith(page.scoresPage, { game: page.game, mode: page.mode })
        }
        onAgain: {
            const next = page.mode.newRun()
            next.play()
            page.run = next
        }
    }
}
