import QtQuick
import QtQuick.Layouts
import Parlor.Host

// The root of a dialog's drawing. It dims the page, and shows a panel with a title, a message, a column of its
// children and a row of `buttons`.
Item {
    id: dialog

    default property alias content: body.content
    required property ViewList buttons
    property string title
    property string message
    // Whether the dialog sits at the foot of a tall window, or the side of a wide one, to leave a board in view.
    property bool aside: false
    readonly property int inset: Tokens.dp(Tokens.compact ? 12 : 24)

    onVisibleChanged: if (visible) Feedback.readOut(layout)
    Component.onCompleted: Feedback.readOut(layout)

    Ease on opacity { from: 0; to: 1 }

    Rectangle {
        anchors.fill: parent
        color: dialog.aside ? Tokens.shadow : Tokens.scrim
    }
    KeyScope {
        objectName: "dialog"
        x: Math.round(dialog.aside && Tokens.wide ? dialog.width - width - Tokens.section : (dialog.width - width) / 2)
        y: Math.round(dialog.aside && !Tokens.wide ? dialog.height - height - Tokens.margin : (dialog.height - height) / 2)
        width: Math.min(Tokens.dialogWidth, Tokens.windowWidth - 2 * Tokens.margin)
        height: Math.min(layout.implicitHeight + 2 * dialog.inset, Tokens.windowHeight - 2 * Tokens.margin)
        focus: true
        scroller: body
        Accessible.role: Accessible.Dialog
        Accessible.name: dialog.title
        Accessible.description: dialog.message

        Rectangle {
            anchors.fill: parent
            color: Tokens.panel
        }
        Rectangle {
            width: parent.width
            height: Tokens.tight
            color: Tokens.accent
        }
        ColumnLayout {
            id: layout

            anchors.fill: parent
            anchors.topMargin: dialog.inset
            anchors.bottomMargin: dialog.inset
            spacing: Tokens.gap

            Heading {
                text: dialog.title
                font.pixelSize: Tokens.dp(Tokens.compact ? 24 : 34)
                Layout.fillWidth: true
                Layout.leftMargin: dialog.inset
                Layout.rightMargin: dialog.inset
            }
            Scroller {
                id: body

                inset: dialog.inset
                bottomInset: 0
                Layout.fillWidth: true
                Layout.fillHeight: true

                Paragraph {
                    visible: text !== ""
                    text: dialog.message
                }
            }
            Buttons {
                of: dialog.buttons
                visible: dialog.buttons.count > 0
                Layout.fillWidth: true
                Layout.topMargin: Tokens.gap
                Layout.leftMargin: dialog.inset
                Layout.rightMargin: dialog.inset
            }
        }
    }
}
