pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Parlor.Kit
import Parlor.Views

// One page of the rules: its picture, above or beside its text.
Item {
    id: rule

    required property RuleSheetView view
    readonly property alias scroller: words
    readonly property bool current: T.SwipeView.isCurrentItem
    readonly property int side: Tokens.wide && !Tokens.compact ? Tokens.dp(64) : Tokens.margin
    readonly property int gestureCount: view.gestures.count
    readonly property bool acting: gestureCount > 0 && current && visible && !Tokens.reducedMotion
    // Counts the gestures off, and runs a little further for a rest before they start again.
    property real clock
    // The paragraph that the picture is acting out, if any.
    readonly property int stressed: acting && clock < gestureCount ? Math.floor(clock) : -1

    objectName: gestureCount > 0 ? "gestures" : ""
    // Only neighbours can be dragged into view.
    visible: current || T.SwipeView.isNextItem || T.SwipeView.isPreviousItem

    NumberAnimation on clock {
        running: rule.acting
        loops: Animation.Infinite
        from: 0
        to: rule.gestureCount + 0.3
        duration: to * 1.6 * Tokens.glance
    }

    Rectangle {
        id: frame

        x: rule.side
        width: Tokens.wide ? Math.round(rule.width * 0.48) - x : rule.width - 2 * x
        height: Tokens.wide ? rule.height - Tokens.section : Math.round(rule.height * (Tokens.compact ? 0.42 : 0.5))
        color: Tokens.panel

        RulePicture {
            anchors.centerIn: parent
            sheet: rule.view
            pitch: Math.max(8, Math.min(frame.width / 6, frame.height / 4.3))
            gesturesDone: rule.clock
        }
    }
    Scroller {
        id: words

        x: Tokens.wide ? frame.x + frame.width + Tokens.section : 0
        y: Tokens.wide ? Math.max(0, Math.round((frame.height - contentHeight) / 2)) : frame.height + Tokens.gap
        width: rule.width - x - (Tokens.wide ? rule.side - Tokens.margin : 0)
        height: rule.height - y
        bottomInset: 0

        Heading {
            text: rule.view.heading
            color: Tokens.accent
            font.pixelSize: Tokens.wide ? Tokens.titleSize : Tokens.headlineSize
            Layout.fillWidth: true
            Accessible.ignored: !rule.current
        }
        LayoutRepeater {
            model: rule.view.paragraphs.length

            Paragraph {
                required property int index

                text: rule.view.paragraphs[index]
                color: rule.stressed < 0 || rule.stressed === index ? Tokens.text : Tokens.secondaryText
                font.pixelSize: Tokens.compact ? Tokens.dp(13) : Tokens.wide ? Tokens.leadSize : Tokens.bodySize
                lineHeight: Tokens.compact ? 1 : 1.08
                Accessible.ignored: !rule.current
            }
        }
    }
}
