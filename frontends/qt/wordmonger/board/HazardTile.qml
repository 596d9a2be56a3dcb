pragma ComponentBehavior: Bound
import QtQuick
import Parlor.Kit
import Parlor.Views

// A tile, drawn as selected, locked, cracked or a bomb.
TileFace {
    id: face

    property int hazard: Hazard.Plain
    property bool selected: false
    property int fuseSeconds: 0
    property real fuseShare: 0
    property bool warned: false
    property bool animated: true
    readonly property bool bomb: hazard === Hazard.Bomb
    readonly property bool locked: hazard === Hazard.Locked

    showsValue: !bomb
    color: selected ? Tokens.roseFill : bomb ? Tokens.raised : locked ? Tokens.frozenFace : Tokens.tileFace
    edge: selected ? Tokens.selectedEdge : bomb ? Tokens.line : locked ? Tokens.frozenEdge : Tokens.tileEdge
    ink: selected || bomb ? Tokens.text : locked ? Tokens.frozenInk : Tokens.ink
    faintInk: selected || locked ? ink : Tokens.tileFaintInk

    Repeater {
        model: face.bomb ? 1 : 0

        BombFace {
            width: face.width
            height: width
            seconds: face.fuseSeconds
            share: face.fuseShare
            warned: face.warned
            glowing: !face.selected
            burning: face.animated
        }
    }
    Repeater {
        model: face.locked ? 1 : 0

        Art {
            width: face.width
            height: width
            name: "wordmonger/frost"

            Art {
                x: face.width * 0.64
                y: face.width * 0.03
                width: face.width * 0.34
                height: width
                name: "wordmonger/padlock"
            }
        }
    }
    Art {
        width: face.width
        height: width
        name: face.hazard === Hazard.Cracked ? "wordmonger/cracks" : ""
    }
}
