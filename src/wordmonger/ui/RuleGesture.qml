pragma ComponentBehavior: Bound
import QtQuick
import Parlor.Kit

// One gesture acted out on a row of tiles: the hand presses at `from`, drags to `to` and lets go.
Item {
    id: demo

    enum Kind { Swipe, Swap, Slide }

    required property int kind
    required property string letters
    required property int from
    required property int to
    required property real row
    // 0 before the gesture and 1 after it.
    required property real progress
    readonly property int pitch: parent.width / 5
    readonly property real finger: from + (to - from) * during(kind === RuleGesture.Slide ? 0.4 : 0.25, 0.75)
    readonly property bool pressed: progress > 0.15 && progress < 0.85
    readonly property bool lifted: kind === RuleGesture.Slide && pressed && progress > 0.3

    // Eases from 0 to 1 over a part of the gesture.
    function during(start: real, end: real): real {
        const share = Math.max(0, Math.min(1, (progress - start) / (end - start)))
        return share * share * (3 - 2 * share)
    }

    function columnOf(tile: int): real {
        if (kind === RuleGesture.Swipe || tile < Math.min(from, to) || tile > Math.max(from, to))
            return tile
        const carried = kind === RuleGesture.Slide ? finger : from + (to - from) * during(0.85, 0.93)
        const way = Math.sign(to - from)
        return tile === from ? carried : tile - way * Math.max(0, Math.min(1, (carried - tile) * way + 1))
    }

    y: Math.round(row * pitch)
    z: hand.opacity
    width: parent.width

    Repeater {
        model: demo.letters.length

        HazardTile {
            required property int index

            x: Math.round(demo.columnOf(index) * demo.pitch)
            z: index === demo.from ? 1 : 0
            width: Math.round(demo.pitch * 0.95)
            scale: demo.lifted && index === demo.from ? 1.18 : 1
            letter: demo.letters.charAt(index)
            selected: demo.kind === RuleGesture.Slide ? demo.pressed && index === demo.from
                    : (demo.pressed || demo.kind === RuleGesture.Swipe && demo.progress > 0.5)
                      && index >= demo.from && index <= Math.round(demo.finger)

            Behavior on scale { Ease { duration: Tokens.quick } }
        }
    }
    RuleArt {
        id: hand

        objectName: "hand"
        name: "hand"
        column: demo.finger + 0.25
        row: 0.55
        size: 0.95
        scale: demo.pressed ? 0.88 : 1
        opacity: demo.during(0, 0.1) - demo.during(0.92, 1)

        Behavior on scale { Ease { duration: Tokens.quick } }
    }
}
