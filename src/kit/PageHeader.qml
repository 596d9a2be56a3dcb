import QtQuick
import QtQuick.Layouts

// The way back, the page's title, and any children at the far end.
RowLayout {
    id: header

    required property Page page
    property alias title: heading.text

    spacing: 0

    IconButton {
        objectName: "back"
        glyph: "back"
        text: qsTr("back")
        Layout.leftMargin: -Tokens.margin
        onClicked: header.page.goBack()
    }
    Heading {
        id: heading

        text: header.page.title
        bottomPadding: Tokens.tight
        Layout.fillWidth: true
    }
}
