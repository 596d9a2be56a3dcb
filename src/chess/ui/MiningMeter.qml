import QtQuick
import QtQuick.Layouts
import Parlor.Chess
import Parlor.Kit

// How far the search of unreviewed games has come.
ColumnLayout {
    id: meter

    required property PuzzleMiner miner

    objectName: "mining"
    spacing: Tokens.hairline
    Layout.fillHeight: false

    Caption {
        id: caption

        text: qsTr("%n game(s) still to look through", "", meter.miner.gamesLeft)
        Layout.fillWidth: true
    }
    Meter {
        value: meter.miner.progress
        Layout.fillWidth: true
        Accessible.role: Accessible.ProgressBar
        Accessible.name: qsTr("%L1%").arg(Math.floor(value * 100))
    }
}
