import QtQuick

// Large, light text that shrinks rather than overflow its width.
Label {
    font.pixelSize: Tokens.titleSize
    font.weight: Font.Light
    fontSizeMode: Text.HorizontalFit
    minimumPixelSize: Tokens.captionSize
    verticalAlignment: Text.AlignVCenter
    Accessible.role: Accessible.Heading
}
