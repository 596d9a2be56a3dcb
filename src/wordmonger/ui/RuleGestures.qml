import QtQuick
import Parlor.Kit

Rule {
    id: rule

    // Counts the three gestures off, then rests before they start again.
    property real clock
    readonly property bool acting: current && visible && !Tokens.reducedMotion

    function progressOf(gesture: int): real {
        return Tokens.reducedMotion ? 0.75 : Math.max(0, Math.min(1, clock - gesture))
    }

    objectName: "gestures"
    heading: qsTr("gestures")
    stressed: acting && clock < 3 ? Math.floor(clock) : -1
    paragraphs: [
        qsTr("Swipe across a word to play it, or tap its tiles and the last one again."),
        qsTr("Drag a tile onto its neighbour to swap the two."),
        qsTr("Hold a tile until it lifts, then slide it along its row or column. The right mouse button lifts it at once.")
    ]

    NumberAnimation on clock {
        running: rule.acting
        loops: Animation.Infinite
        from: 0
        to: 3.3
        duration: 3.3 * 1.6 * Tokens.glance
    }

    RuleGesture { kind: RuleGesture.Swipe; letters: "SWIPE"; from: 0; to: 4; row: 0.15; progress: rule.progressOf(0) }
    RuleGesture { kind: RuleGesture.Swap; letters: "SAWPS"; from: 1; to: 2; row: 1.4; progress: rule.progressOf(1) }
    RuleGesture { kind: RuleGesture.Slide; letters: "LIDES"; from: 4; to: 0; row: 2.65; progress: rule.progressOf(2) }
}
