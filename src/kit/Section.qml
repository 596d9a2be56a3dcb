import QtQuick
import QtQuick.Layouts

// The name of a group of controls or paragraphs.
Label {
    color: Tokens.accent
    font.weight: Font.DemiBold
    wrapMode: Text.Wrap
    Layout.fillWidth: true
    Layout.topMargin: Tokens.gap
    Accessible.role: Accessible.Heading
}
