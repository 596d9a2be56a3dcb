import QtQuick
import Parlor.Views

Buttons {
    required property ButtonsBlockView view

    of: view.buttons
}
