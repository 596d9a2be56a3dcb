import QtQuick
import QtQuick.Layouts

// One line of a menu: a large light word, and perhaps a remark below it.
Pressable {
    id: button

    property string detail: control?.detail ?? ""
    property int size: Tokens.compact ? Tokens.headlineSize : Tokens.dp(36)

    horizontalPadding: Tokens.gap
    verticalPadding: Tokens.hairline
    Layout.fillWidth: true
    Layout.leftMargin: -leftPadding

    contentItem: ColumnLayout {
        spacing: -Tokens.hairline

        Heading {
            text: button.text
            font.pixelSize: button.size
            Layout.fillWidth: true
            Accessible.ignored: true
        }
        Caption {
            visible: text !== ""
            text: button.detail
            color: Tokens.accent
            font.weight: Font.DemiBold
            Layout.fillWidth: true
            Accessible.ignored: true
        }
    }
}
