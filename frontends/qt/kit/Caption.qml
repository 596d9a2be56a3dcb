import QtQuick

Label {
    color: Tokens.secondaryText
    font.pixelSize: Tokens.captionSize
    elide: Text.ElideRight
}
