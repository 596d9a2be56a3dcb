import QtQuick
import QtQuick.Layouts
import Parlor.Kit
import Parlor.Views

// The field for a typed move. It stays open, with the reason, until the move is a legal one.
RowLayout {
    id: entry

    required property MoveEntryView view
    readonly property string complaint: view.field.warning

    visible: view.present
    spacing: Tokens.tight
    onVisibleChanged: if (visible) input.forceActiveFocus()
    onComplaintChanged: if (complaint !== "") input.selectAll()

    TextField {
        id: input

        field: entry.view.field
        inputMethodHints: Qt.ImhNoAutoUppercase | Qt.ImhNoPredictiveText
        Layout.fillHeight: true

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
        control: entry.view.play
        horizontalPadding: Tokens.margin
        Layout.fillHeight: true
    }
    IconButton {
        control: entry.view.dismiss
        fill: Tokens.raised
        Layout.fillHeight: true
    }
}
