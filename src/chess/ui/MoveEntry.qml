import QtQuick
import QtQuick.Layouts
import Parlor.Chess
import Parlor.Kit

// The field for a typed move. It stays open, with the reason, until the move is a legal one.
RowLayout {
    id: entry

    // A LiveMatch or a PuzzleTable: whatever has `playTyped`.
    required property var match
    property string complaint
    readonly property Words words: Words {}

    signal closed

    function open(start: string): void {
        visible = true
        field.text = start
        field.forceActiveFocus()
    }

    function close(): void {
        visible = false
        closed()
    }

    function submit(): void {
        const reading = match.playTyped(field.text)
        complaint = words.complaint(reading)
        Feedback.announce(complaint)
        if (reading !== Chess.Played)
            field.selectAll()
        else if (visible)
            close()
    }

    visible: false
    spacing: Tokens.tight
    onVisibleChanged: complaint = ""
    Keys.onEscapePressed: close()
    Keys.onBackPressed: close()

    TextField {
        id: field

        objectName: "moveField"
        placeholderText: qsTr("a move, such as Nf3")
        maximumLength: 16
        inputMethodHints: Qt.ImhNoAutoUppercase | Qt.ImhNoPredictiveText
        Layout.fillHeight: true
        onTextEdited: entry.complaint = ""
        Keys.onReturnPressed: entry.submit()
        Keys.onEnterPressed: entry.submit()

        Card {
            anchors.bottom: parent.top
            anchors.bottomMargin: Tokens.tight
            width: entry.width
            visible: entry.complaint !== ""
            color: Tokens.raised
            padding: Tokens.gap

            Paragraph {
                text: entry.complaint
                color: Tokens.text
                Accessible.role: Accessible.AlertMessage
            }
        }
    }
    Button {
        objectName: "playTyped"
        text: qsTr("move")
        primary: true
        horizontalPadding: Tokens.margin
        Layout.fillHeight: true
        onClicked: entry.submit()
    }
    IconButton {
        objectName: "closeEntry"
        glyph: "close"
        text: qsTr("close")
        fill: Tokens.raised
        Layout.fillHeight: true
        onClicked: entry.close()
    }
}
