pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Parlor.Host
import Parlor.Views

// A list of views in a column, each drawn by its own type.
Column {
    id: column

    required property ViewList of

    spacing: Tokens.gap
    Layout.fillWidth: true
    // A column takes no account of children without a width.
    Layout.minimumWidth: Tokens.target
    Layout.preferredWidth: Tokens.target

    Repeater {
        model: column.of

        Drawn {
            required property View item

            width: column.width
            view: item
        }
    }
}
