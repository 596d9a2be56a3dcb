import QtQuick
import QtQuick.Layouts
import Parlor.Kit
import Parlor.WordMonger

// One replay: its result, and what can be done with it.
Card {
    id: card

    property bool fromFile: false
    readonly property Replay replay: Replay {}
    readonly property bool empty: replay.status === Replay.Empty
    readonly property bool ready: replay.status === Replay.Ready
    readonly property string mode: [qsTr("classic"), qsTr("daily"), qsTr("relaxed")][replay.kind]

    signal watchWanted
    signal recapWanted
    signal saveWanted

    visible: !empty
    edge: !fromFile ? Tokens.accent : ready ? Tokens.green : Tokens.amber
    Layout.fillWidth: true

    RowLayout {
        visible: card.ready || !card.fromFile

        Figure {
            objectName: card.objectName + "Score"
            name: card.fromFile ? qsTr("%1 · score checked").arg(card.mode) : qsTr("%1 · last run").arg(card.mode)
            value: qsTr("%L1").arg(card.replay.points)
            Layout.preferredWidth: 2
        }
        Figure {
            visible: card.replay.status !== Replay.NoBeginning
            name: qsTr("time")
            value: Format.clock(card.replay.seconds)
        }
    }
    ReplayStatus {
        replay: card.replay
    }
    ButtonRow {
        visible: card.ready
        Layout.fillWidth: true
        Layout.topMargin: Tokens.tight

        Button {
            objectName: card.objectName + "Watch"
            text: qsTr("watch")
            primary: true
            Accessible.description: card.mode
            onClicked: card.watchWanted()
        }
        Button {
            objectName: card.objectName + "Recap"
            text: qsTr("recap")
            Accessible.description: card.mode
            onClicked: card.recapWanted()
        }
        Button {
            objectName: card.objectName + "Save"
            visible: !card.fromFile
            text: qsTr("save")
            Accessible.description: card.mode
            onClicked: card.saveWanted()
        }
    }
}
