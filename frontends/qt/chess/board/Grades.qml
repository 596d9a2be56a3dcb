import QtQuick
import Parlor.Kit
import Parlor.Views

// The colour of each `MoveGrade`.
QtObject {
    function colour(grade: int): color {
        switch (grade) {
        case MoveGrade.Inaccuracy: return Tokens.blue
        case MoveGrade.Mistake: return Tokens.amber
        case MoveGrade.Blunder: return Tokens.rose
        case MoveGrade.Right: return Tokens.green
        case MoveGrade.Book: return Tokens.violet
        }
        return Tokens.text
    }
}
