pragma ComponentBehavior: Bound
import QtQuick
import Parlor.Kit

// Lies over the board: a frame where the hinted word lies or will lie, and an arrow for its slide.
Item {
    id: marks

    required property int pitch
    // The word's ends, in cells.
    property bool framesWord: true
    property point first
    property point last
    // The slide's ends, in cells.
    property bool slides: false
    property point from
    property point to
    property color slideColor: Tokens.roseFill
    readonly property int stroke: Math.max(3, Math.round(pitch / 12))

    objectName: "hintMarks"

    Rectangle {
        x: Math.min(marks.first.x, marks.last.x) * marks.pitch
        y: Math.min(marks.first.y, marks.last.y) * marks.pitch
        width: (Math.abs(marks.first.x - marks.last.x) + 1) * marks.pitch
        height: (Math.abs(marks.first.y - marks.last.y) + 1) * marks.pitch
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
        visible: marks.slides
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
        visible: marks.slides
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
