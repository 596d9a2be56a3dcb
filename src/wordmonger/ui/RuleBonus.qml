import QtQuick

Rule {
    heading: qsTr("bonus word and hattrick")
    paragraphs: [
        qsTr("Now and then a bonus word is offered. Its letters are on the board: line them up in time for four times the points."),
        qsTr("Three words in a row of five letters or more make a hattrick. The third pays double.")
    ]

    RuleNote { row: 0.4; text: qsTr("bonus word ×4") }
    RuleTiles { row: 1.5; letters: "GLEAN"; selection: "xxxxx" }
    RuleNote { row: 2.5; text: qsTr("hattrick ×2") }
}
