pragma ComponentBehavior: Bound
import QtQuick
import Parlor.Kit

// The game's emblem: five tiles that drop into an uneven row.
Item {
    id: emblem

    readonly property real pitch: width / 5
    property real landed

    height: pitch * 1.45

    NumberAnimation on landed {
        to: 1
        duration: Tokens.flight * 1.6
    }

    Repeater {
        model: [["W", 4, 0], ["O", 1, 0.22], ["R", 1, 0], ["D", 2, 0.45], ["S", 1, 0.1]]

        TileFace {
            required property int index
            required property var modelData
            readonly property real toGo: Math.pow(1 - Math.max(0, Math.min(1, emblem.landed * 2 - index / 4)), 3)

            x: Math.round(index * emblem.pitch)
            y: Math.round((modelData[2] - toGo) * emblem.pitch)
            width: Math.round(emblem.pitch * 0.94)
            opacity: 1 - toGo
            letter: modelData[0]
            value: modelData[1]
        }
    }
}
