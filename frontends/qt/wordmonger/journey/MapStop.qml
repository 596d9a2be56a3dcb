import QtQuick
import Parlor.Kit
import Parlor.Views

// A board on the map: a tile with its number, over the stars that it has earned.
Pressable {
    id: stop

    required property MapStopView view

    width: Tokens.target
    height: width
    control: view.control
    opacity: 1
    fill: view.current ? Tokens.roseFill : usable ? Tokens.tileFace : Tokens.lockedStop

    contentItem: Label {
        text: stop.text
        color: stop.view.current ? Tokens.text : stop.usable ? Tokens.ink : Tokens.secondaryText
        font.pixelSize: Tokens.leadSize
        font.weight: Font.Bold
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: Tokens.dp(9)
        horizontalAlignment: Text.AlignHCenter
        verticalAlignment: Text.AlignVCenter
        Accessible.ignored: true
    }

    Stars {
        x: Math.round((stop.width - width) / 2)
        y: stop.height + Tokens.hairline
        names: stop.view.stars
        size: stop.width / 3
    }

    Art {
        x: Math.round(stop.width * 0.1)
        y: -height
        width: Math.round(stop.width * 0.8)
        height: width
        name: stop.view.current ? "wordmonger/chicken-1" : ""
    }
}
