import QtQuick
import Parlor.WordMonger

Rule {
    heading: qsTr("the chicken")
    paragraphs: [
        qsTr("She may lay an egg that cracks a tile. Scare her off with a slide through her cell, or a word below her."),
        qsTr("A cracked tile still plays in a word. A slide or a second egg breaks it, for no points.")
    ]

    RuleArt { name: "chicken-1"; column: 1.8; row: 0.1; size: 1.6 }
    RuleArt { name: "egg"; column: 2.15; row: 1.75; size: 0.65 }
    RuleTiles { row: 2.7; letters: "CRACK"; hazardAt: 2; hazard: TileModel.Cracked }
}
