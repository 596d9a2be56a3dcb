import QtQuick
import Parlor.Kit

Art {
    id: gem

    required property int multiplier

    height: width
    source: "art/gem-" + multiplier + ".svg"

    Label {
        anchors.centerIn: parent
        text: gem.multiplier
        color: Tokens.ink
        font.pixelSize: Math.max(1, Math.round(gem.width * 0.52))
        font.weight: Font.Bold
        Accessible.ignored: true
    }
}
