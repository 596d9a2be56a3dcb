import QtQuick

Rule {
    heading: qsTr("levels and rush")
    paragraphs: [
        qsTr("New tiles drop in until the level runs out of them. Clear every tile for 1,000 extra points."),
        qsTr("When few words are left, rush begins: 30 seconds to play what you can. Then comes the next level.")
    ]

    RuleNote { row: 0.3; text: qsTr("rush 0:30") }
    RuleTiles { row: 1.6; letters: "E  T" }
    RuleTiles { row: 2.6; letters: "RUSHO"; selection: "xxxx" }
}
