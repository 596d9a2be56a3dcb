import QtQuick

Rule {
    heading: qsTr("words")
    paragraphs: [
        qsTr("Find a word of three to seven letters in a row or a column. It can read in either direction."),
        qsTr("Play it, and its tiles leave while those above fall. Nothing in line? Move tiles to make a word.")
    ]

    RuleTiles { row: 0.5; letters: "TEONS" }
    RuleTiles { row: 1.5; letters: "WORDI"; selection: "xxxx" }
    RuleTiles { row: 2.5; letters: "AHELG" }
    RuleArt { name: "hand"; column: 3.25; row: 2.1; size: 1.1 }
}
