import QtQuick
import Parlor.WordMonger

Rule {
    heading: qsTr("bombs")
    paragraphs: [
        qsTr("A bomb burns for 30 seconds. If it goes off, your run is over. Play its letter in any word to put it out."),
        qsTr("Very common words attract bombs, and later levels bring more.")
    ]

    RuleTiles { row: 0.5; letters: "ONIAT" }
    RuleTiles { row: 2.5; letters: "RLEDM" }
    RuleTiles { row: 1.5; letters: "FUSEP"; hazardAt: 2; hazard: TileModel.Bomb }
}
