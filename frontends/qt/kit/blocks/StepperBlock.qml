import QtQuick
import QtQuick.Layouts
import Parlor.Views

RowLayout {
    id: block

    required property StepperBlockView view
    readonly property string shown: view.shown

    objectName: view.key
    spacing: 0
    onShownChanged: if (less.activeFocus || more.activeFocus) Feedback.announce(shown)

    Label {
        text: block.view.label
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: Tokens.dp(9)
        rightPadding: Tokens.tight
        Layout.fillWidth: true
        Layout.preferredWidth: 1
        Accessible.name: text + ", " + block.shown
    }
    IconButton {
        id: less

        control: block.view.less
        fill: Tokens.raised
    }
    Label {
        text: block.shown
        font.weight: Font.DemiBold
        horizontalAlignment: Text.AlignHCenter
        Layout.preferredWidth: Tokens.dp(Tokens.compact ? 56 : 80)
        Accessible.ignored: true
    }
    IconButton {
        id: more

        control: block.view.more
        fill: Tokens.raised
    }
}
