import QtQuick
import Parlor.Host
import Parlor.Kit
import Parlor.Views

// A run being played.
Page {
    id: page

    required property WordMongerGameView view

    objectName: "gamePage"

    RunLayout {
        id: run

        anchors.fill: parent
        focus: true
        view: page.view.run
    }
    Connections {
        target: page.view

        function onAnimated(effect: View): void {
            run.play(effect)
        }
    }
}
