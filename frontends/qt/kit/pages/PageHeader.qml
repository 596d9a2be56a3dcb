import QtQuick
import QtQuick.Layouts
import Parlor.Host

// The way back, the page's title, and any children at the far end.
RowLayout {
    id: header

    required property Page page
    property alias title: heading.text

    spacing: 0

    IconButton {
        objectName: "back"
        art: "icons/back"
        text: Tokens.window.backLabel
        Layout.leftMargin: -Tokens.margin
        onClicked: App.press("back")
    }
    Heading {
        id: heading

        text: header.page.title
        bottomPadding: Tokens.tight
        Layout.fillWidth: true
    }
}
