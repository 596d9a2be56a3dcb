import QtQuick
import QtQuick.Layouts

Label {
    color: Tokens.secondaryText
    wrapMode: Text.Wrap
    lineHeight: 1.08
    Layout.fillWidth: true
}
