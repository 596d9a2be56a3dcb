import QtQuick
import Parlor.WordMonger

Rule {
    heading: qsTr("locks")
    paragraphs: [
        qsTr("A three-letter word may freeze a tile, and so does a string of wrong guesses."),
        qsTr("You cannot move a locked tile or slide another past it, but you can play it in a word. Rush opens every lock.")
    ]

    RuleTiles { row: 0.5; letters: "AMTIE" }
    RuleTiles { row: 1.5; letters: "COLDN"; hazardAt: 1; hazard: TileModel.Locked }
    RuleTiles { row: 2.5; letters: "SEBRU"; hazardAt: 3; hazard: TileModel.Locked }
}
