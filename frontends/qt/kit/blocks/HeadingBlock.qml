import QtQuick
import Parlor.Views

Heading {
    required property HeadingBlockView view

    text: view.text
    topPadding: view.large ? 0 : Tokens.gap
    color: view.large ? Tokens.text : Tokens.accent
    font.pixelSize: view.large ? Tokens.headlineSize : Tokens.bodySize
    font.weight: view.large ? Font.Light : Font.DemiBold
    verticalAlignment: Text.AlignTop
}
