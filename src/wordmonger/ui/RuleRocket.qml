import QtQuick

Rule {
    heading: qsTr("the rocket")
    paragraphs: [
        qsTr("The archer counts your swaps and slides. After seven, each one may set off a rocket."),
        qsTr("It makes two tiles change places, and then the count starts again.")
    ]

    RuleArt { name: "archer-fired"; column: -0.1; row: 0.15; size: 2.3 }
    RuleArt { name: "rocket"; column: 2.5; row: 0.6; size: 1.6; rotation: 28 }
    RuleTiles { row: 2.6; letters: "WRROA"; selection: "x   x" }
}
