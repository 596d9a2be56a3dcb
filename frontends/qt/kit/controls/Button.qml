import QtQuick

Pressable {
    id: button

    // The action that the player most likely wants.
    property bool primary: control?.primary ?? false

    fill: primary ? Tokens.accentFill : Tokens.raised
    horizontalPadding: Tokens.gap

    contentItem: Label {
        text: button.text
        color: button.primary ? Tokens.accentInk : Tokens.text
        font.weight: button.primary ? Font.DemiBold : Font.Normal
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: Tokens.dp(9)
        horizontalAlignment: Text.AlignHCenter
        verticalAlignment: Text.AlignVCenter
        Accessible.ignored: true
    }
}
