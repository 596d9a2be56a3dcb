import QtQuick
import Parlor.Kit

Rule {
    id: rule

    heading: qsTr("score and gems")
    paragraphs: [
        qsTr("Add up the letters. A gem multiplies the letter on its cell, and stays put when tiles move."),
        qsTr("Then multiply by the word's quality, from 1 to 5. The rarer the word, the more it pays.")
    ]

    RuleTiles { row: 0.8; letters: "ZEBRA"; values: [10, 1, 3, 1, 1] }
    Gem {
        x: -0.15 * rule.pitch
        y: 0.6 * rule.pitch
        width: Math.round(rule.pitch * 0.55)
        multiplier: 2
    }
    RuleNote { row: 1.8; text: "20 + 1 + 3 + 1 + 1"; color: Tokens.secondaryText; scale: 0.8 }
    RuleNote { row: 2.6; text: "26 × 3 = 78"; color: Tokens.green }
}
