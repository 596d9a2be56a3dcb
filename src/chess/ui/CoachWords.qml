import QtQuick
import Parlor.Chess
import Parlor.Kit

// Puts what the coach has found into words. No sentence has to agree with the gender of a piece that it names.
QtObject {
    readonly property Words words: Words {}

    function piece(kind: int, square: int): string {
        return [qsTr("the pawn on %1"), qsTr("the knight on %1"), qsTr("the bishop on %1"),
                qsTr("the rook on %1"), qsTr("the queen on %1"), qsTr("the king on %1")][kind].arg(words.square(square))
    }

    function prize(kind: int): string {
        return [qsTr("a pawn"), qsTr("a knight"), qsTr("a bishop"), qsTr("a rook"), qsTr("a queen")][kind] ?? qsTr("material")
    }

    // From the facts of a reason.
    function sentence(reason: var): string {
        const key = reason.key.san
        const target = place => piece(reason.targets[place].kind, reason.targets[place].square)
        switch (reason.motif) {
        case Coaching.HangingPiece: return qsTr("This leaves %1 hanging: %2 takes it.").arg(target(0)).arg(key)
        case Coaching.Fork: return qsTr("This allows %1, which forks %2 and %3.").arg(key).arg(target(0)).arg(target(1))
        case Coaching.Pin: return qsTr("After %1, %2 is pinned to %3 and will be lost.").arg(key).arg(target(0)).arg(target(1))
        case Coaching.MateAllowed:
            return reason.mateIn === 1 ? qsTr("This allows checkmate with %1.").arg(key)
                                       : qsTr("This allows mate in %L1, starting with %2.").arg(reason.mateIn).arg(key)
        case Coaching.MateMissed:
            return reason.mateIn === 1 ? qsTr("This misses checkmate with %1.").arg(key)
                                       : qsTr("This misses mate in %L1, starting with %2.").arg(reason.mateIn).arg(key)
        case Coaching.MaterialMissed: return qsTr("This misses %1, which wins %2.").arg(key).arg(prize(reason.prize))
        }
        return qsTr("Better was %1.").arg(reason.line)
    }

    function best(move: string): string {
        return qsTr("Best was %1.").arg(move)
    }

    function verdict(move: string, grade: int): string {
        switch (grade) {
        case Coaching.Inaccuracy: return qsTr("%1 is an inaccuracy").arg(move)
        case Coaching.Mistake: return qsTr("%1 is a mistake").arg(move)
        case Coaching.Blunder: return qsTr("%1 is a blunder").arg(move)
        }
        return move
    }

    function tally(grade: int, count: int): string {
        return grade === Coaching.Inaccuracy ? qsTr("%n inaccuracy(s)", "", count)
             : grade === Coaching.Mistake ? qsTr("%n mistake(s)", "", count) : qsTr("%n blunder(s)", "", count)
    }

    // Such as +0.4, or #−2 when Black mates in two. Empty once there is nothing left to judge.
    function score(shown: var): string {
        if (shown.pawns === undefined || shown.mateIn === 0)
            return ""
        if (shown.mateIn !== undefined)
            return (shown.pawns < 0 ? "#−" : "#") + shown.mateIn
        const size = Math.round(Math.abs(shown.pawns) * 10) / 10
        return (size === 0 ? "" : shown.pawns < 0 ? "−" : "+") + Format.tenths(size)
    }

    function delay(minutes: int): string {
        const hours = Math.round(minutes / 60)
        return minutes < 60 ? qsTr("in %n minute(s)", "", Math.max(1, minutes))
             : hours < 20 ? qsTr("in %n hour(s)", "", hours) : qsTr("in %n day(s)", "", Math.round(hours / 24))
    }

    // From the facts of a match.
    function opponent(match: var): string {
        return match.twoPlayer ? qsTr("two player") : match.engine || qsTr("computer (%1)").arg(words.level(match.level))
    }
}
