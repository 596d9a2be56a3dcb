import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T

// A modal panel: a title, a message, a column of its children and a row of `buttons`.
// Escape and Back emit `cancelled` and close it, unless `closesOnCancel` is off.
T.Popup {
    id: dialog

    default property alias content: body.content
    property alias buttons: buttonRow.data
    property string title
    property string message
    property bool closesOnCancel: true
    // Whether the dialog sits at the foot of a tall window, or the side of a wide one, to leave a board in view.
    property bool aside: false
    readonly property int inset: Tokens.dp(Tokens.compact ? 12 : 24)

    signal cancelled

    function cancel(): void {
        cancelled()
        if (closesOnCancel)
            close()
    }

    parent: T.Overlay.overlay
    x: Math.round(aside && Tokens.wide ? Tokens.windowWidth - width - Tokens.section : (Tokens.windowWidth - width) / 2)
    y: Math.round(aside && !Tokens.wide ? Tokens.windowHeight - height - Tokens.margin : (Tokens.windowHeight - height) / 2)
    width: Math.min(Tokens.dialogWidth, Tokens.windowWidth - 2 * Tokens.margin)
    height: Math.min(layout.implicitHeight + topPadding + bottomPadding, Tokens.windowHeight - 2 * Tokens.margin)
    verticalPadding: inset
    modal: true
    dim: false
    focus: true
    closePolicy: T.Popup.NoAutoClose
    onVisibleChanged: if (visible) Feedback.readOut(layout)

    enter: Transition {
        Ease { property: "opacity"; from: 0; to: 1 }
    }
    background: Rectangle {
        color: Tokens.panel

        Rectangle {
            x: -dialog.x
            y: -dialog.y
            z: -1
            width: Tokens.windowWidth
            height: Tokens.windowHeight
            color: dialog.aside ? Tokens.shadow : Tokens.scrim
        }
        Rectangle {
            width: parent.width
            height: Tokens.tight
            color: Tokens.accent
        }
    }

    KeyScope {
        anchors.fill: parent
        focus: true
        scroller: body
        Accessible.role: Accessible.Dialog
        Accessible.name: dialog.title
        Accessible.description: dialog.message
        Keys.onEscapePressed: dialog.cancel()
        Keys.onBackPressed: dialog.cancel()

        ColumnLayout {
            id: layout

            anchors.fill: parent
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
            ButtonRow {
                id: buttonRow

                visible: children.length > 0
                Layout.fillWidth: true
                Layout.topMargin: Tokens.gap
                Layout.leftMargin: dialog.inset
                Layout.rightMargin: dialog.inset
            }
        }
    }
}
