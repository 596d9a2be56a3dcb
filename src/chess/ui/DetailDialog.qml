import QtQuick

// The details behind one control, to which the focus goes back afterwards.
OptionDialog {
    id: dialog

    property Item opener: null

    function openFrom(control: Item): void {
        opener = control
        open()
    }

    aside: false
    onClosed: opener.forceActiveFocus()
}
