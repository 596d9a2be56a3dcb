import QtQuick
import Parlor.Chess
import Parlor.Kit

// The position under review. A bad move is marked, with arrows for the better one and for its punishment.
Board {
    id: board

    required property GameReview review
    // The room at its left that the evaluation bar has.
    required property int lead
    readonly property var shown: review.shown
    readonly property bool faulty: shown.grade !== Coaching.Sound
    readonly property Grades marks: Grades {}

    objectName: "board"
    model: review.viewer.board
    lastMoveColor: faulty ? Tokens.badMove : theme.lastMove

    EvaluationBar {
        x: -board.lead
        width: Math.round(board.lead * 2 / 3)
        height: board.height
        share: board.review.shares[board.review.viewer.ply] ?? 0.5
        flipped: board.flipped
    }
    PunishmentArrow {
        board: board
        reason: board.shown.reason
    }
    Arrow {
        objectName: "betterArrow"
        board: board
        from: board.faulty ? board.shown.better?.from ?? -1 : -1
        to: board.faulty ? board.shown.better?.to ?? -1 : -1
    }
    SquareBadge {
        board: board
        square: board.faulty ? board.model.lastTo : -1
        text: board.marks.mark(board.shown.grade)
        color: board.marks.colour(board.shown.grade)
    }
}
