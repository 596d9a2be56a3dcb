import QtQuick
import Parlor.Kit
import Parlor.WordMonger

// Lies over the board: a frame where the hinted word lies or will lie, and an arrow for its slide.
Item {
    id: marks

    required property Run run
    required property int pitch
    readonly property point from: Qt.point(run.hint.from.x, run.hint.from.y)
    readonly property point to: Qt.point(run.hint.to.x, run.hint.to.y)
    readonly property int stroke: Math.max(3, Math.round(pitch / 12))

    objectName: "hintMarks"
    visible: run.hint.word !== "" && run.phase === Run.Playing

    Rectangle {
        x: Math.min(marks.run.hint.first.x, marks.run.hint.last.x) * marks.pitch
        y: Math.min(marks.run.hint.first.y, marks.run.hint.last.y) * marks.pitch
        width: (Math.abs(marks.run.hint.first.x - marks.run.hint.last.x) + 1) * marks.pitch
        height: (Math.abs(marks.run.hint.first.y - marks.run.hint.last.y) + 1) * marks.pitch
        color: Qt.alpha(Tokens.green, 0.2)
        border.color: Tokens.green
        border.width: marks.stroke
    }
    Rectangle {
        x: marks.from.x * marks.pitch
        y: marks.from.y * marks.pitch
        width: marks.pitch
        height: width
        visible: marks.run.hint.slides
        color: Tokens.clear
        border.color: Tokens.roseFill
        border.width: marks.stroke
    }
    // Drawn pointing right from the tile's middle, beside the letters, and then turned.
    Item {
        id: arrow

        x: (marks.from.x + 0.5) * marks.pitch
        y: (marks.from.y + 0.5) * marks.pitch
        width: (Math.abs(marks.to.x - marks.from.x) + Math.abs(marks.to.y - marks.from.y)) * marks.pitch
        visible: marks.run.hint.slides
        transformOrigin: Item.TopLeft
        rotation: Math.atan2(marks.to.y - marks.from.y, marks.to.x - marks.from.x) * 180 / Math.PI

        Stroke { width: arrow.width; x: 0; height: marks.stroke; y: marks.pitch * 0.34 }
        Stroke { width: marks.pitch * 0.26; x: arrow.width - width; height: marks.stroke; y: marks.pitch * 0.34; rotation: 35 }
        Stroke { width: marks.pitch * 0.26; x: arrow.width - width; height: marks.stroke; y: marks.pitch * 0.34; rotation: -35 }
    }

    component Stroke: Rectangle {
        color: Tokens.roseFill
        antialiasing: true
        transformOrigin: Item.Right
    }
}
