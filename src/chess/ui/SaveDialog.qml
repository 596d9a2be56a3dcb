import QtQuick
import Parlor.Chess
import Parlor.Kit
import Parlor.Platform

// Asks for a name, and before overwriting a slot that has it, then saves the match on the table.
Item {
    id: saving

    required property SaveList saves
    required property LiveMatch match
    readonly property bool asking: naming.visible || overwriting.visible
    readonly property Words words: Words {}
    property string name

    signal saved(name: string)

    function open(): void {
        const opponent = match.twoPlayer ? qsTr("two player") : words.opponent(match.level, match.engine)
        name = saves.suggestName(qsTr("%1 · %2", "an opponent and a day").arg(opponent)
                                 .arg(new Date().toLocaleDateString(Format.locale, qsTr("MMM d", "a date format"))))
        naming.open()
    }

    function submit(): void {
        if (name === "")
            return
        naming.close()
        if (saves.isTaken(name))
            overwriting.open()
        else
            save()
    }

    function save(): void {
        saves.saveAs(name)
        saved(name)
    }

    Dialog {
        id: naming

        title: qsTr("save game")
        message: qsTr("Name it, to find it again in saves.")
        onAboutToShow: field.offer(saving.name)
        buttons: [
            Button {
                objectName: "confirm"
                text: qsTr("save")
                primary: true
                enabled: saving.name !== ""
                onClicked: saving.submit()
            },
            Button {
                objectName: "cancel"
                text: qsTr("cancel")
                onClicked: naming.cancel()
            }
        ]

        NameField {
            id: field

            placeholderText: qsTr("name of the save")
            onEdited: typed => saving.name = saving.saves.nameFor(typed)
            onAccepted: saving.submit()
        }
    }
    Dialog {
        id: overwriting

        title: qsTr("overwrite?")
        message: qsTr("There is already a save named “%1”. This game replaces it.").arg(saving.name)
        onAboutToShow: overwrite.focus = true
        buttons: [
            Button {
                id: overwrite

                objectName: "overwrite"
                text: qsTr("overwrite")
                primary: true
                onClicked: {
                    overwriting.close()
                    saving.save()
                }
            },
            Button {
                objectName: "rename"
                text: qsTr("rename")
                onClicked: {
                    overwriting.close()
                    naming.open()
                }
            },
            Button {
                objectName: "cancel"
                text: qsTr("cancel")
                onClicked: overwriting.cancel()
            }
        ]
    }
}
