pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Parlor.Kit
import QtQuick.Templates as T

// One page of the rules: a picture of its children, above or beside a heading and some `paragraphs`.
// The picture is five tiles across and four down, and a tile's step is `pitch`.
Item {
    id: rule

    default property alias picture: stage.data
    property string heading
    property list<string> paragraphs
    // The paragraph that the picture is acting out, if any.
    property int stressed: -1
    readonly property alias scroller: words
    readonly property bool current: T.SwipeView.isCurrentItem
    readonly property int pitch: Math.max(8, Math.min(frame.width / 6, frame.height / 4.3))
    readonly property int side: Tokens.wide && !Tokens.compact ? Tokens.dp(64) : Tokens.margin

    // Only neighbours can be dragged into view.
    visible: current || T.SwipeView.isNextItem || T.SwipeView.isPreviousItem

    Rectangle {
        id: frame

        x: rule.side
        width: Tokens.wide ? Math.round(rule.width * 0.48) - x : rule.width - 2 * x
        height: Tokens.wide ? rule.height - Tokens.section : Math.round(rule.height * (Tokens.compact ? 0.42 : 0.5))
        color: Tokens.panel

        Item {
            id: stage

            anchors.centerIn: parent
            width: 5 * rule.pitch
            height: 4 * rule.pitch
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
            text: rule.heading
            color: Tokens.accent
            font.pixelSize: Tokens.wide ? Tokens.titleSize : Tokens.headlineSize
            Layout.fillWidth: true
            Accessible.ignored: !rule.current
        }
        LayoutRepeater {
            model: rule.paragraphs.length

            Paragraph {
                required property int index

                text: rule.paragraphs[index]
                color: rule.stressed < 0 || rule.stressed === index ? Tokens.text : Tokens.secondaryText
                font.pixelSize: Tokens.compact ? Tokens.dp(13) : Tokens.wide ? Tokens.leadSize : Tokens.bodySize
                lineHeight: Tokens.compact ? 1 : 1.08
                Accessible.ignored: !rule.current
            }
        }
    }
}
