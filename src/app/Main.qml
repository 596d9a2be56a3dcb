import QtQuick
import Parlor.Chess
import Parlor.Kit
import Parlor.Platform
import Parlor.WordMonger

Window {
    id: window

    required property SaveQueue saves
    required property Settings settings
    required property Sound sound
    required property WordMonger wordMonger
    required property ChessGame chess
    required property string firstGame
    required property string firstFile
    readonly property bool fullScreen: settings.fullScreen

    function present(): void {
        if (fullScreen)
            showFullScreen()
        else
            showNormal()
    }

    title: "Parlor"
    color: Tokens.ground
    minimumWidth: 272
    minimumHeight: 272
    onFullScreenChanged: present()
    Component.onCompleted: {
        if (firstFile === "") {
            launcher.openAtOnce(firstGame)
        } else {
            launcher.openGames()
            chess.exchange.file.open(firstFile)
        }
        present()
    }

    Binding { target: Tokens; property: "windowWidth"; value: window.width }
    Binding { target: Tokens; property: "windowHeight"; value: window.height }
    Binding { target: Tokens; property: "reducedMotion"; value: window.settings.reducedMotion }
    Binding { target: Tokens; property: "metalBoard"; value: window.settings.metalBoard }
    Binding { target: Tokens; property: "keyboardInUse"; value: inputMode.keyboard }
    Binding { target: window.sound; property: "music"; value: navigator.page ? navigator.page.music : Page.MenuMusic }

    Connections {
        target: Feedback

        function onPressed(): void {
            window.sound.playButton()
        }

        function onTicked(): void {
            window.sound.playScrollClick()
        }

        function onAnnounce(text: string): void {
            announcer.say(text)
        }

        function onReadOut(passage: Item): void {
            announcer.read(passage)
        }
    }
    Announcer {
        id: announcer

        objectName: "announcer"
        Accessible.role: Accessible.AlertMessage
        Accessible.name: latest
    }
    InputMode {
        id: inputMode
    }
    Navigator {
        id: navigator

        objectName: "navigator"
        anchors.fill: parent
        initialItem: Launcher {
            id: launcher

            settings: window.settings
            wordMonger: window.wordMonger
            chess: window.chess
        }
    }
    DropArea {
        anchors.fill: parent
        onDropped: drop => {
            launcher.openGames()
            if (drop.hasUrls)
                window.chess.exchange.file.openUrl(drop.urls[0])
            else
                window.chess.exchange.file.openText(drop.text)
            drop.accept(Qt.CopyAction)
        }
    }
    // The back button of a mouse.
    MouseArea {
        anchors.fill: parent
        z: -1
        acceptedButtons: Qt.BackButton
        onClicked: navigator.page.goBack()
    }
    Shortcut {
        sequence: "F11"
        onActivated: window.settings.fullScreen = !window.settings.fullScreen
    }
    StorageNotice {
        saves: window.saves
    }
}
