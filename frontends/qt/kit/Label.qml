import QtQuick

// Body text. It is always plain, so nothing from a player or a file is read as markup.
Text {
    color: Tokens.text
    textFormat: Text.PlainText
    font.family: Tokens.family
    font.pixelSize: Tokens.bodySize
    Accessible.role: Accessible.StaticText
    Accessible.name: text
    Accessible.ignored: text === ""
}
