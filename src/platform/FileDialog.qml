pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Parlor.Kit
import Parlor.Platform

// Picks a file to open, or a place to save one, from a list or by a typed path.
// Qt's own dialog does not fit a small window.
Dialog {
    id: dialog

    // Without one, programs are listed.
    property alias suffix: browser.suffix
    // The name to offer when saving; empty when opening.
    property string suggestion
    readonly property bool saving: suggestion !== ""
    // Whether the player has been warned that the typed name is taken.
    property bool replacing: false

    signal chosen(string path)

    function take(name: string): void {
        const file = saving ? browser.withSuffix(name) : name
        if (browser.kindOf(name) === FileBrowser.Folder) {
            browser.enter(name)
            field.text = suggestion
            replacing = false
        } else if (saving && !replacing && browser.kindOf(file) === FileBrowser.File) {
            field.text = file
            replacing = true
        } else {
            close()
            chosen(browser.pathOf(file))
        }
    }

    onAboutToShow: {
        browser.enter(".")
        field.text = suggestion
        replacing = false
        list.focus = !saving
        field.focus = saving
    }
    buttons: [
        Button {
            objectName: "chooseFile"
            text: dialog.replacing ? qsTr("replace") : dialog.saving ? qsTr("save") : qsTr("open")
            primary: true
            enabled: field.text !== ""
            onClicked: dialog.take(field.text)
        },
        Button {
            objectName: "cancel"
            text: qsTr("cancel")
            onClicked: dialog.cancel()
        }
    ]

    FileBrowser {
        id: browser
    }
    RowLayout {
        IconButton {
            objectName: "folderUp"
            glyph: "back"
            text: qsTr("up one folder")
            fill: Tokens.raised
            onClicked: browser.enter("..")
        }
        Caption {
            text: browser.folder
            elide: Text.ElideLeft
            Layout.fillWidth: true
        }
    }
    List {
        id: list

        model: dialog.visible ? browser.entries : []
        Layout.fillWidth: true
        Layout.preferredHeight: Math.max(Tokens.target, Math.min(6.5 * Tokens.target, Tokens.windowHeight - 7.4 * Tokens.target))
        Accessible.name: qsTr("files and folders")

        delegate: Pressable {
            id: entry

            required property string modelData

            objectName: modelData
            width: list.width
            text: modelData
            focusPolicy: Qt.NoFocus
            horizontalPadding: Tokens.gap
            onClicked: {
                dialog.replacing = false
                dialog.take(modelData)
            }

            contentItem: Label {
                text: entry.text
                color: text.endsWith("/") ? Tokens.secondaryText : Tokens.accent
                elide: Text.ElideMiddle
                verticalAlignment: Text.AlignVCenter
                Accessible.ignored: true
            }
        }

        Paragraph {
            width: list.width
            padding: Tokens.gap
            visible: list.count === 0
            text: dialog.suffix === "" ? qsTr("There are no programs in this folder.")
                                       : qsTr("There are no .%1 files in this folder.").arg(dialog.suffix)
        }
    }
    TextField {
        id: field

        objectName: "fileName"
        placeholderText: qsTr("file name or path")
        onTextEdited: dialog.replacing = false
        onAccepted: if (text !== "") dialog.take(text)
    }
    Paragraph {
        visible: dialog.replacing
        onVisibleChanged: if (visible) Feedback.announce(text)
        text: qsTr("That file exists. Replace it?")
        color: Tokens.amber
        Accessible.role: Accessible.AlertMessage
    }
}
