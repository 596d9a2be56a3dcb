pragma ComponentBehavior: Bound
import QtQuick
import Parlor.Host
import Parlor.Kit
import Parlor.Views

// A replay on the game's own board, over the controls that pace it.
Page {
    id: page

    required property PlaybackView view

    objectName: "watchPage"

    RunLayout {
        id: run

        width: page.width
        height: progress.y
        enabled: false
        view: page.view.run
    }
    Connections {
        target: page.view

        function onAnimated(effect: View): void {
            run.play(effect)
        }
    }
    Meter {
        id: progress

        y: controls.y - Tokens.tight - height
        width: page.width
        value: page.view.playedShare
        fill: Tokens.blue
    }
    ButtonRow {
        id: controls

        x: Math.round((page.width - width) / 2)
        y: page.height - height - (Tokens.compact ? Tokens.tight : Tokens.gap)
        width: Math.min(Tokens.panelWidth, page.width - 2 * Tokens.margin)
        height: Tokens.target

        IconButton {
            control: page.view.back
        }
        IconButton {
            control: page.view.playOrPause
            fill: Tokens.accentFill
        }
        Repeater {
            model: page.view.speeds

            Choice {
                required property ControlView item

                control: item
            }
        }
    }
}
