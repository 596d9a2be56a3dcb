import QtQuick

Pressable {
    id: control

    // The action that the player most likely wants.
    property bool primary: false

    fill: primary ? Tokens.accentFill : Tokens.raised
    horizontalPadding: Tokens.gap

    contentItem: Label {
        text: control.text
        color: control.primary ? Tokens.accentInk : Tokens.text
        font.weight: control.primary ? Font.DemiBold : Font.Normal
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: Tokens.dp(9)
        horizontalAlignment: Text.AlignHCenter
        verticalAlignment: Text.AlignVCenter
        Accessible.ignored: true
    }
}
