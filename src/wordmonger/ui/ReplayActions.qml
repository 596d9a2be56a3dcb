import QtQuick
import Parlor.Kit
import Parlor.Platform
import Parlor.WordMonger

// What a page needs to watch a replay or save it to a file.
Item {
    id: actions

    required property WordMonger game
    required property Page page
    property Replay saving

    function watch(replay: Replay): void {
        page.open(watchPage, { game: game, replay: replay })
    }

    function save(replay: Replay): void {
        saving = replay
        dialog.suggestion = replay.fileName
        dialog.open()
    }

    anchors.fill: parent

    FileDialog {
        id: dialog

        title: qsTr("save the replay")
        suffix: "wmreplay"
        onChosen: path => {
            const error = actions.saving.save(path)
            toast.show(error === "" ? qsTr("The replay is saved.") : qsTr("The replay could not be saved: %1").arg(error))
        }
    }
    Toast {
        id: toast
    }
    Component {
        id: watchPage

        WatchPage {}
    }
}
