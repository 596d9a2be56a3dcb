import QtQuick
import Parlor.Chess
import Parlor.Kit

// How each `Coaching.Grade` of move is marked.
QtObject {
    function mark(grade: int): string {
        switch (grade) {
        case Coaching.Inaccuracy: return "?!"
        case Coaching.Mistake: return "?"
        case Coaching.Blunder: return "??"
        }
        return ""
    }

    function marked(move: string, grade: int): string {
        return move === "" || grade === Coaching.Sound ? move : move + "\u2009" + mark(grade)
    }

    function colour(grade: int): color {
        switch (grade) {
        case Coaching.Inaccuracy: return Tokens.blue
        case Coaching.Mistake: return Tokens.amber
        case Coaching.Blunder: return Tokens.rose
        }
        return Tokens.text
    }
}
