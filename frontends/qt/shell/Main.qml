import QtQuick
import Parlor.Host
import Parlor.Kit

Window {
    id: window

    readonly property bool fullScreen: Tokens.window.fullScreen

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
    onClosing: close => {
        close.accepted = false
        App.requestClose()
    }
    Component.onCompleted: present()

    Binding { target: Tokens; property: "windowWidth"; value: window.width }
    Binding { target: Tokens; property: "windowHeight"; value: window.height }
    Binding { target: Tokens; property: "keyboardInUse"; value: inputMode.keyboard }

    Connections {
        target: App

        function onSpoke(text: string): void {
            announcer.say(text)
        }

        function onNoticed(text: string, milliseconds: int): void {
            toast.show(text, milliseconds)
        }

        // Loaded only now, since it is slow to load.
        function onFileWanted(title: string, filter: string, suffix: string, suggestion: url): void {
            Qt.createComponent("FilePicker.qml").createObject(window, {
                title: title, nameFilters: filter === "" ? [] : [filter, "* (*)"], defaultSuffix: suffix,
                suggestion: suggestion, parentWindow: window
            })
        }

        // Qt's own file dialog does not give the keyboard back.
        function onFileChosen(): void {
            window.requestActivate()
            navigator.focus = true
        }
    }
    Connections {
        target: Feedback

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
        anchors.topMargin: mark.visible ? mark.height : 0
        focus: true
    }
    Rectangle {
        id: mark

        objectName: "savingMark"
        width: parent.width
        height: markText.implicitHeight
        visible: markText.text !== ""
        color: Tokens.amber

        Caption {
            id: markText

            width: parent.width
            text: Tokens.window.savingMark
            color: Tokens.ink
            font.weight: Font.DemiBold
            horizontalAlignment: Text.AlignHCenter
        }
    }
    DropArea {
        anchors.fill: parent
        onDropped: drop => {
            if (drop.hasUrls)
                App.dropFile(drop.urls[0])
            else
                App.dropText(drop.text)
            drop.accept(Qt.CopyAction)
        }
    }
    // The back button of a mouse.
    MouseArea {
        anchors.fill: parent
        z: -1
        acceptedButtons: Qt.BackButton
        onClicked: App.back()
    }
    Shortcut {
        sequence: "F11"
        onActivated: App.toggleFullScreen()
    }
    Toast {
        id: toast

        objectName: "notice"
        y: Tokens.margin + (mark.visible ? mark.height : 0)
    }
}
