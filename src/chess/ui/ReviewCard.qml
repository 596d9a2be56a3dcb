import QtQuick
import Parlor.Chess
import Parlor.Kit

// The verdict on the move that is shown; at the start, on the game; and before that, how far the review is.
CoachCard {
    id: card

    required property GameReview review
    readonly property var shown: review.shown
    readonly property Words words: Words {}
    readonly property CoachWords coachWords: CoachWords {}
    readonly property Grades marks: Grades {}

    function tally(side: int): string {
        const counts = review.sides[side].counts
        const made = [Coaching.Inaccuracy, Coaching.Mistake, Coaching.Blunder].filter(grade => counts[grade] > 0)
        const who = review.player === Chess.NoSide ? words.side(side) : review.player === side ? qsTr("you") : qsTr("computer")
        return qsTr("%1: %2", "a player, and their mistakes").arg(who)
            .arg(made.map(grade => coachWords.tally(grade, counts[grade])).join(", ") || qsTr("no mistakes"))
    }

    function remark(): string {
        if (!review.ready)
            return qsTr("Every move is being checked. You can step through the game meanwhile.")
        if (!shown.played)
            return tally(Chess.White) + "\n" + tally(Chess.Black)
        if (shown.reason)
            return coachWords.sentence(shown.reason) + (shown.reason.punishment ? " " + coachWords.best(shown.better.san) : "")
        return shown.better ? qsTr("Little is lost by this move.") + " " + coachWords.best(shown.better.san) : qsTr("No better move was found.")
    }

    title: !review.ready ? qsTr("reviewing…") : shown.played ? coachWords.verdict(shown.played.numbered, shown.grade) : qsTr("the game in brief")
    text: remark()
    lines: Tokens.wide && !Tokens.compact ? 2 : 3
    edge: !review.ready ? Tokens.accent : shown.grade === Coaching.Sound ? Tokens.line : marks.colour(shown.grade)

    Caption {
        objectName: "score"
        text: card.review.ready ? card.coachWords.score(card.shown) : qsTr("%L1%").arg(Math.floor(card.review.progress * 100))
        font.weight: Font.DemiBold
        Accessible.name: card.review.ready ? qsTr("evaluation %1").arg(text) : text
    }
}
