pragma ComponentBehavior: Bound
import QtQuick
import Parlor.Kit
import Parlor.WordMonger

// A replay on the game's own table, over the controls that pace it.
Page {
    id: page

    required property WordMonger game
    required property Replay replay
    property Run run: fromTheStart()
    property int speed: 1
    readonly property bool playing: run.phase === Run.Playing
    readonly property bool over: run.phase === Run.Over

    function fromTheStart(): Run {
        const watched = replay.watch()
        game.attend(watched)
        return watched
    }

    function toggle(): void {
        if (playing) {
            run.pause()
            return
        }
        if (over)
            run = fromTheStart()
        run.play()
    }

    objectName: "watchPage"
    title: qsTr("replay")
    music: Page.GameMusic
    onCurrentChanged: current ? run.play() : run.pause()

    Binding {
        target: page.run
        property: "speed"
        value: page.speed
    }
    Table {
        width: page.width
        height: progress.y
        enabled: false
        run: page.run
    }
    Meter {
        id: progress

        y: controls.y - Tokens.tight - height
        width: page.width
        value: page.over ? 1 : page.run.tally.seconds / Math.max(1, page.replay.seconds)
        fill: Tokens.blue
    }
    ButtonRow {
        id: controls

        x: Math.round((page.width - width) / 2)
        y: page.height - height - (Tokens.compact ? Tokens.tight : Tokens.gap)
        width: Math.min(Tokens.panelWidth, page.width - 2 * Tokens.margin)
        height: Tokens.target

        IconButton {
            objectName: "back"
            glyph: "back"
            text: qsTr("back")
            onClicked: page.goBack()
        }
        IconButton {
            objectName: "playOrPause"
            glyph: page.over ? "first" : page.playing ? "pause" : "play"
            text: page.over ? qsTr("watch again") : page.playing ? qsTr("pause") : qsTr("resume")
            fill: Tokens.accentFill
            focus: true
            onClicked: page.toggle()
        }
        Repeater {
            model: [1, 4, 16]
            // A row makes room for each of its visible children.
            visible: false

            Choice {
                required property int modelData

                objectName: "speed" + modelData
                text: "×" + modelData
                chosen: page.speed === modelData
                Accessible.name: qsTr("speed ×%1").arg(modelData)
                onClicked: page.speed = modelData
            }
        }
    }
}
