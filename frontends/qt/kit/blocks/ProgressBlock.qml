import QtQuick
import Parlor.Views

Column {
    id: block

    required property ProgressBlockView view

    spacing: Tokens.hairline
    Accessible.role: Accessible.ProgressBar
    Accessible.name: view.text

    Caption {
        width: block.width
        text: block.view.text
        Accessible.ignored: true
    }
    Meter {
        width: block.width
        value: block.view.done
    }
}
