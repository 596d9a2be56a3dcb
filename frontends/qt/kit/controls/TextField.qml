import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Parlor.Host
import Parlor.Views

// A line of typed text. The application hears of each edit, and may answer with other text.
T.TextField {
    id: control

    required property FieldBlockView field

    function follow(): void {
        if (text !== field.text)
            text = field.text
    }

    objectName: field.key
    placeholderText: field.label
    focus: field.focused
    inputMethodHints: Qt.ImhNoPredictiveText
    onTextEdited: {
        App.edit(field.key, text)
        follow()
    }
    onAccepted: App.press(field.key)
    Component.onCompleted: {
        follow()
        if (field.focused)
            selectAll()
    }
    implicitHeight: Tokens.target
    leftPadding: Tokens.dp(12)
    rightPadding: leftPadding
    verticalAlignment: TextInput.AlignVCenter
    color: Tokens.text
    selectionColor: Tokens.accentFill
    selectedTextColor: Tokens.accentInk
    selectByMouse: true
    font.family: Tokens.family
    font.pixelSize: Tokens.bodySize
    Layout.fillWidth: true
    Accessible.name: placeholderText

    background: Rectangle {
        color: Tokens.raised

        Label {
            x: control.leftPadding
            width: parent.width - 2 * x
            anchors.verticalCenter: parent.verticalCenter
            visible: control.length === 0 && control.preeditText === ""
            text: control.placeholderText
            color: Tokens.secondaryText
            elide: Text.ElideRight
            Accessible.ignored: true
        }
        Rectangle {
            anchors.bottom: parent.bottom
            width: parent.width
            height: Tokens.hairline
            color: control.activeFocus ? Tokens.accent : Tokens.line
        }
    }

    Connections {
        target: control.field

        function onTextChanged(): void {
            control.follow()
        }
    }
    FocusRing {}
}
