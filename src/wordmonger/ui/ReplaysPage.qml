pragma ComponentBehavior: Bound
import QtQuick
import Parlor.Kit
import Parlor.Platform
import Parlor.WordMonger

// Each mode's last finished run, and a replay from a file.
ListPage {
    id: page

    required property WordMonger game

    objectName: "replaysPage"
    title: qsTr("replays")
    footer: Button {
        objectName: "openReplay"
        text: qsTr("open a file")
        focus: true
        onClicked: dialog.open()
    }
    Component.onCompleted: {
        classic.replay.takeLast(game.classic)
        daily.replay.takeLast(game.daily)
        relaxed.replay.takeLast(game.relaxed)
    }

    Entry { id: file; objectName: "file"; fromFile: true }
    Entry { id: classic; objectName: "classic" }
    Entry { id: daily; objectName: "daily" }
    Entry { id: relaxed; objectName: "relaxed" }
    Paragraph {
        visible: file.empty && classic.empty && daily.empty && relaxed.empty
        text: qsTr("Finish a run, and you can watch it again here. Or open a replay that someone sent you, to check its score and see how they played.")
    }
    FileDialog {
        id: dialog

        title: qsTr("choose a file")
        suffix: "wmreplay"
        onChosen: path => {
            file.replay.openFile(path)
            page.scroller.contentY = 0
        }
    }
    ReplayActions {
        id: actions

        game: page.game
        parent: page
        page: page
    }
    Component {
        id: recapPage

        RecapPage {}
    }

    component Entry: ReplayCard {
        onWatchWanted: actions.watch(replay)
        onRecapWanted: page.open(recapPage, { game: page.game, replay: replay })
        onSaveWanted: actions.save(replay)
    }
}
