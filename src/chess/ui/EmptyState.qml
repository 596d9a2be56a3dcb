import QtQuick
import QtQuick.Layouts
import Parlor.Kit

// Stands in for a list with nothing in it, and says what to do next.
ColumnLayout {
    property alias picture: art.source
    property alias title: heading.text
    property alias advice: paragraph.text

    spacing: Tokens.gap

    Art {
        id: art

        Layout.preferredWidth: Tokens.dp(Tokens.compact ? 88 : 136)
        Layout.preferredHeight: Layout.preferredWidth
        Layout.alignment: Qt.AlignHCenter
    }
    Heading {
        id: heading

        font.pixelSize: Tokens.headlineSize
        horizontalAlignment: Text.AlignHCenter
        Layout.fillWidth: true
    }
    Paragraph {
        id: paragraph

        horizontalAlignment: Text.AlignHCenter
    }
}
