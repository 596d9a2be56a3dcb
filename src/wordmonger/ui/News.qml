import QtQuick
import Parlor.Kit
import Parlor.WordMonger

// Puts the run's events into words, and holds the latest for a few seconds.
QtObject {
    id: news

    required property RunEvents events
    property string headline
    property string detail
    property color color: Tokens.text
    property int points: 0
    readonly property bool fresh: timer.running

    readonly property Timer timer: Timer {
        interval: Tokens.reading * 0.75
    }
    readonly property Connections listener: Connections {
        target: news.events

        function onTold(kind: int, word: string, points: int, cell: point): void {
            const [headline, detail, color] = news.wordsFor(kind, word)
            news.show(headline, detail, color, points, cell)
        }
    }

    // `cell` is where it happened, or off the board.
    signal arrived(cell: point)

    // A headline without a detail is a word, to be shown with its meaning.
    function show(headline: string, detail: string, color: color, points: int, cell: point): void {
        news.headline = headline
        news.detail = detail
        news.color = color
        news.points = points
        timer.restart()
        arrived(cell)
    }

    // The headline, the reason and the colour.
    function wordsFor(kind: int, word: string): var {
        switch (kind) {
        case RunEvents.Scored:
            return [word, "", Tokens.text]
        case RunEvents.ScoredBonus:
            return [word, qsTr("the bonus word: four times the points"), Tokens.amber]
        case RunEvents.ScoredHattrick:
            return [qsTr("hattrick!"), qsTr("third long word in a row: double"), Tokens.amber]
        case RunEvents.Defused:
            return [qsTr("defused"), qsTr("“%1” put out the bomb").arg(word), Tokens.green]
        case RunEvents.NotAWord:
            return [word, qsTr("is not in the dictionary"), Tokens.rose]
        case RunEvents.TooShort:
            return [qsTr("too short"), qsTr("a word needs three letters"), Tokens.rose]
        case RunEvents.SlideNotInLine:
            return [qsTr("not diagonally"), qsTr("tiles slide along a row or a column"), Tokens.rose]
        case RunEvents.SlideLocked:
            return [qsTr("locked"), qsTr("play a locked tile in a word to remove it"), Tokens.blue]
        case RunEvents.SelectionLost:
            return [qsTr("start again"), qsTr("a tile that you had chosen moved"), Tokens.text]
        case RunEvents.BonusOffered:
            return [qsTr("bonus word"), qsTr("spell “%1” for four times the points").arg(word), Tokens.amber]
        case RunEvents.BonusLettersGone:
            return [qsTr("bonus lost"), qsTr("the letters for “%1” are gone").arg(word), Tokens.text]
        case RunEvents.BonusExpired:
            return [qsTr("bonus lost"), qsTr("time ran out for “%1”").arg(word), Tokens.text]
        case RunEvents.BombFromCommonWord:
            return [qsTr("bomb!"), qsTr("a common word lit it: use its %1 in a word").arg(word), Tokens.amber]
        case RunEvents.BombFromTimer:
            return [qsTr("bomb!"), qsTr("time brought it: use its %1 in a word").arg(word), Tokens.amber]
        case RunEvents.WatchOut:
            return [qsTr("watch out!"), qsTr("use the bomb’s %1 in a word, quickly").arg(word), Tokens.rose]
        case RunEvents.Fizzled:
            return [qsTr("fizzled"), qsTr("no fair word could reach that bomb"), Tokens.green]
        case RunEvents.Exploded:
            return [qsTr("boom"), qsTr("a fuse burnt down"), Tokens.rose]
        case RunEvents.Rush:
            return [qsTr("rush!"), qsTr("30 seconds to play what is left"), Tokens.amber]
        case RunEvents.LockFromShortWord:
            return [qsTr("locked"), qsTr("a three-letter word froze that %1").arg(word), Tokens.blue]
        case RunEvents.LockFromRefusals:
            return [qsTr("locked"), qsTr("three wrong guesses froze that %1").arg(word), Tokens.blue]
        case RunEvents.Rocket:
            return [qsTr("rocket!"), qsTr("too many slides: two tiles changed places"), Tokens.violet]
        case RunEvents.BirdComing:
            return [qsTr("chicken!"), qsTr("hit her with a tile before she lays"), Tokens.text]
        case RunEvents.BirdScaredOff:
            return [qsTr("shoo!"), qsTr("your tile scared the chicken off"), Tokens.green]
        case RunEvents.Cracked:
            return [qsTr("cracked"), qsTr("an egg hit that %1: a slide would break it").arg(word), Tokens.amber]
        case RunEvents.BrokeBySlide:
            return [qsTr("broken"), qsTr("the cracked %1 could not bear a slide").arg(word), Tokens.amber]
        case RunEvents.BrokeByEgg:
            return [qsTr("broken"), qsTr("a second egg finished the %1").arg(word), Tokens.amber]
        case RunEvents.NoHint:
            return [qsTr("no hint"), qsTr("no good word is within one slide"), Tokens.text]
        }
        return ["", "", Tokens.text]
    }
}
