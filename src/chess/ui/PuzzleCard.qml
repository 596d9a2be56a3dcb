import QtQuick
import Parlor.Chess
import Parlor.Kit

// Sets the puzzle, and says what became of the answer.
CoachCard {
    id: card

    required property PuzzleTable table
    readonly property var shown: table.shown
    readonly property CoachWords coachWords: CoachWords {}

    function heading(): string {
        switch (table.stage) {
        case PuzzleTable.Judging: return qsTr("checking %1…").arg(shown.attempt.san)
        case PuzzleTable.Missed: return qsTr("not %1").arg(shown.attempt.san)
        case PuzzleTable.Solved: return qsTr("yes, %1").arg(shown.attempt.san)
        case PuzzleTable.Revealed: return qsTr("the answer is %1").arg(shown.solution.san)
        }
        return shown.side === Chess.White ? qsTr("find a better move for white") : qsTr("find a better move for black")
    }

    function lesson(): string {
        const other = shown.attempt.san === shown.solution.san ? "" : qsTr("It is about as good as %1.").arg(shown.solution.san) + "\n"
        return other + qsTr("You had played %1.").arg(shown.played.san) + " " + coachWords.sentence(shown.reason)
    }

    // A move shows on the board just before the stage changes, and the piece has then left its square.
    function hint(): string {
        const kind = table.board.kinds[shown.solution.from]
        return kind === Chess.NoKind ? "" : qsTr("Look at %1.").arg(coachWords.piece(kind, shown.solution.from))
    }

    function remark(): string {
        switch (table.stage) {
        case PuzzleTable.Asking: return qsTr("In your game you played %1, shown by the thin arrow.").arg(shown.played.numbered)
        case PuzzleTable.Hinting: return hint()
        case PuzzleTable.Missed:
            return (shown.attempt.san === shown.played.san ? qsTr("That is what you played in the game.") + " " : "")
                 + (shown.refutation ? coachWords.sentence(shown.refutation) : qsTr("There is a better move."))
        case PuzzleTable.Solved:
        case PuzzleTable.Revealed: return lesson()
        }
        return ""
    }

    title: shown.played ? heading() : ""
    text: shown.played ? remark() : ""
    lines: Tokens.wide && !Tokens.compact ? 6 : 4
    textSize: Tokens.dp(Tokens.compact ? 12 : Tokens.wide ? 17 : 15)
    edge: table.stage === PuzzleTable.Solved ? Tokens.green : table.stage === PuzzleTable.Missed ? Tokens.rose : Tokens.accent
}
