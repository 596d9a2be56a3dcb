import QtQuick
import Parlor.Views

Column {
    id: block

    required property PictureBlockView view

    topPadding: Math.round(Tokens.windowHeight * (Tokens.compact ? 0.04 : 0.14))
    spacing: Tokens.gap

    Art {
        x: Math.round((block.width - width) / 2)
        width: Tokens.dp(Tokens.compact ? 88 : 136)
        height: width
        fillMode: Image.PreserveAspectFit
        name: block.view.art
    }
    Heading {
        width: block.width
        text: block.view.title
        font.pixelSize: Tokens.headlineSize
        horizontalAlignment: Text.AlignHCenter
    }
    Paragraph {
        x: Math.round((block.width - width) / 2)
        width: Math.min(block.width, Tokens.dialogWidth)
        text: block.view.text
        horizontalAlignment: Text.AlignHCenter
    }
}
