import QtQuick
import QtQuick.Layouts

// A labelled value that moves along rising `steps`. It shows `value`, and leaves keeping it to whoever
// handles `stepped`.
RowLayout {
    id: field

    required property string text
    required property var steps
    required property int value
    // The value in words.
    required property string shown

    signal stepped(to: int)

    function step(to: int): void {
        stepped(to)
        Feedback.announce(shown)
    }

    spacing: 0

    Label {
        text: field.text
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: Tokens.dp(9)
        rightPadding: Tokens.tight
        Layout.fillWidth: true
        Layout.preferredWidth: 1
        Accessible.name: field.text + ", " + field.shown
    }
    IconButton {
        objectName: field.objectName + "Less"
        glyph: "minus"
        text: qsTr("less: %1").arg(field.text)
        fill: Tokens.raised
        onClicked: field.step(field.steps.filter(each => each < field.value).pop() ?? field.value)
    }
    Label {
        text: field.shown
        font.weight: Font.DemiBold
        horizontalAlignment: Text.AlignHCenter
        Layout.preferredWidth: Tokens.dp(Tokens.compact ? 56 : 80)
        Accessible.ignored: true
    }
    IconButton {
        objectName: field.objectName + "More"
        glyph: "plus"
        text: qsTr("more: %1").arg(field.text)
        fill: Tokens.raised
        onClicked: field.step(field.steps.find(each => each > field.value) ?? field.value)
    }
}
