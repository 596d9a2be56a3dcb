import QtQuick
import Parlor.Views

Column {
    id: block

    required property FieldBlockView view

    spacing: Tokens.hairline

    TextField {
        width: block.width
        field: block.view
    }
    Paragraph {
        width: block.width
        visible: text !== ""
        text: block.view.warning
        color: Tokens.amber
        font.pixelSize: Tokens.captionSize
        onTextChanged: Feedback.announce(block.view.warning)
        Accessible.role: Accessible.AlertMessage
    }
}
