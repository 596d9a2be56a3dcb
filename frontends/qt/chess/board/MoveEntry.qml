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

        // As tall as the row of moves that it covers, so that the clock above stays in sight.
        Rectangle {
            anchors.bottom: parent.top
            anchors.bottomMargin: Tokens.tight
            width: entry.width
            height: Tokens.dp(Tokens.compact ? 32 : 46)
            visible: entry.complaint !== ""
            color: Tokens.tileFace

            Paragraph {
                anchors.fill: parent
                leftPadding: Tokens.gap
                text: entry.complaint
                color: Tokens.ink
                font.pixelSize: Tokens.dp(Tokens.compact ? 11 : 14)
                lineHeight: 1
                verticalAlignment: Text.AlignVCenter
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
