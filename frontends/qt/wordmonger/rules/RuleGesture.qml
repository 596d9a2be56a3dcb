pragma ComponentBehavior: Bound
import QtQuick
import Parlor.Kit
import Parlor.Views

// One gesture acted out on a row of tiles: the hand presses at `from`, drags to `to` and lets go.
Item {
    id: demo

    required property RuleGestureView view
    required property int pitch
    // 0 before the gesture and 1 after it.
    required property real progress
    readonly property int kind: view.kind
    readonly property int from: view.from
    readonly property int to: view.to
    readonly property real finger: from + (to - from) * during(kind === RuleGestureKind.Slide ? 0.4 : 0.25, 0.75)
    readonly property bool pressed: progress > 0.15 && progress < 0.85
    readonly property bool lifted: kind === RuleGestureKind.Slide && pressed && progress > 0.3

    // Eases from 0 to 1 over a part of the gesture.
    function during(start: real, end: real): real {
        const share = Math.max(0, Math.min(1, (progress - start) / (end - start)))
        return share * share * (3 - 2 * share)
    }

    function columnOf(tile: int): real {
        if (kind === RuleGestureKind.Swipe || tile < Math.min(from, to) || tile > Math.max(from, to))
            return tile
        const carried = kind === RuleGestureKind.Slide ? finger : from + (to - from) * during(0.85, 0.93)
        const way = Math.sign(to - from)
        return tile === from ? carried : tile - way * Math.max(0, Math.min(1, (carried - tile) * way + 1))
    }

    y: Math.round(view.row * pitch)
    z: hand.opacity

    Repeater {
        model: demo.view.letters.length

        HazardTile {
            required property int index

            x: Math.round(demo.columnOf(index) * demo.pitch)
            z: index === demo.from ? 1 : 0
            width: Math.round(demo.pitch * 0.95)
            scale: demo.lifted && index === demo.from ? 1.18 : 1
            letter: demo.view.letters.charAt(index)
            selected: demo.kind === RuleGestureKind.Slide ? demo.pressed && index === demo.from
                    : (demo.pressed || demo.kind === RuleGestureKind.Swipe && demo.progress > 0.5)
                      && index >= demo.from && index <= Math.round(demo.finger)

            Behavior on scale { Ease { duration: Tokens.quick } }
        }
    }
    Art {
        id: hand

        objectName: "hand"
        x: Math.round((demo.finger + 0.25) * demo.pitch)
        y: Math.round(0.55 * demo.pitch)
        z: 2
        width: Math.round(0.95 * demo.pitch)
        height: width
        name: "wordmonger/hand"
        scale: demo.pressed ? 0.88 : 1
        opacity: demo.during(0, 0.1) - demo.during(0.92, 1)

        Behavior on scale { Ease { duration: Tokens.quick } }
    }
}
