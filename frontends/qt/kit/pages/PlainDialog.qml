import QtQuick
import Parlor.Views

Dialog {
    id: dialog

    required property PlainDialogView view

    title: view.title
    message: view.message
    buttons: view.buttons
    aside: view.aside

    Blocks {
        of: dialog.view.blocks
        visible: of.count > 0
    }
}
