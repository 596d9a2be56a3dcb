pragma ComponentBehavior: Bound
import QtQuick
import Parlor.Kit

// Lies over the board: a frame where the hinted word lies or will lie, and an arrow for its slide.
Item {
    id: marks

    // A run's hint, or an entry of a recap.
    required property var hint
    required property int pitch
    property bool framesWord: true
    property color slideColor: Tokens.roseFill
    readonly property point from: Qt.point(hint.from.x, hint.from.y)
    readonly property point to: Qt.point(hint.to.x, hint.to.y)
    readonly property int stroke: Math.max(3, Math.round(pitch / 12))

    objectName: "hintMarks"

    Rectangle {
        x: Math.min(marks.hint.first.x, marks.hint.last.x) * marks.pitch
        y: Math.min(marks.hint.first.y, marks.hint.last.y) * marks.pitch
        width: (Math.abs(marks.hint.first.x - marks.hint.last.x) + 1) * marks.pitch
        height: (Math.abs(marks.hint.first.y - marks.hint.last.y) + 1) * marks.pitch
        visible: marks.framesWord
        color: Qt.alpha(Tokens.green, 0.2)
        border.color: Tokens.green
        border.width: marks.stroke
    }
    Rectangle {
        x: marks.from.x * marks.pitch
        y: marks.from.y * marks.pitch
        width: marks.pitch
        height: width
        visible: marks.hint.slides
        color: Tokens.clear
        border.color: marks.slideColor
        border.width: marks.stroke
    }
    // Drawn pointing right from the tile's middle, beside the letters, and then turned.
    Item {
        id: arrow

        x: (marks.from.x + 0.5) * marks.pitch
        y: (marks.from.y + 0.5) * marks.pitch
        width: (Math.abs(marks.to.x - marks.from.x) + Math.abs(marks.to.y - marks.from.y)) * marks.pitch
        visible: marks.hint.slides
        transformOrigin: Item.TopLeft
        rotation: Math.atan2(marks.to.y - marks.from.y, marks.to.x - marks.from.x) * 180 / Math.PI

        Stroke { width: arrow.width; x: 0; height: marks.stroke; y: marks.pitch * 0.34 }
        Stroke { width: marks.pitch * 0.26; x: arrow.width - width; height: marks.stroke; y: marks.pitch * 0.34; rotation: 35 }
        Stroke { width: marks.pitch * 0.26; x: arrow.width - width; height: marks.stroke; y: marks.pitch * 0.34; rotation: -35 }
    }

    component Stroke: Rectangle {
        color: marks.slideColor
        antialiasing: true
        transformOrigin: Item.Right
    }
}
