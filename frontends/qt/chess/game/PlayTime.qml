import QtQuick
import Parlor.Kit
import Parlor.Views

// The time played.
Caption {
    required property TimeReadingView view

    objectName: view.key
    text: view.text
    font.pixelSize: Tokens.compact ? Tokens.bodySize : Tokens.leadSize
    font.weight: Font.Light
    Accessible.name: view.spoken
}
