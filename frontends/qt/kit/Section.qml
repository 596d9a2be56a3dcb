import QtQuick
import QtQuick.Layouts

// The name of a group of controls or paragraphs. It does not wrap: in a nested layout, Qt 6.4 can keep
// the height that wrapped text had before it was given a width.
Label {
    color: Tokens.accent
    font.weight: Font.DemiBold
    Layout.fillWidth: true
    Layout.topMargin: Tokens.gap
    Accessible.role: Accessible.Heading
}
