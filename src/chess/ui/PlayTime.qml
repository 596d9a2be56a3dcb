import QtQuick
import Parlor.Kit

// The time played.
Caption {
    property int seconds: 0

    objectName: "timePlayed"
    text: Format.clock(seconds)
    font.pixelSize: Tokens.compact ? Tokens.bodySize : Tokens.leadSize
    font.weight: Font.Light
    Accessible.name: qsTr("time played, %1").arg(text)
}
