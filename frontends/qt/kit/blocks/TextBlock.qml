import QtQuick
import Parlor.Views

Paragraph {
    required property TextBlockView view

    text: view.text
    color: Tokens.toned(view.tone, Tokens.secondaryText)
    font.pixelSize: view.small ? Tokens.captionSize : Tokens.bodySize
}
