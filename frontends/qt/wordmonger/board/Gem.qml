import QtQuick
import Parlor.Kit

// The mark on a cell that multiplies its letter.
Art {
    id: gem

    required property int multiplier

    height: width
    name: "wordmonger/gem-" + multiplier

    Label {
        anchors.centerIn: parent
        text: gem.multiplier
        color: Tokens.ink
        font.pixelSize: Math.max(1, Math.round(gem.width * 0.52))
        font.weight: Font.Bold
        Accessible.ignored: true
    }
}
