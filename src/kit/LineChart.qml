pragma ComponentBehavior: Bound
import QtQuick

// A line through evenly spaced `values`, on a scale that is ruled at every `step` from `low` to `high`.
Rectangle {
    id: chart

    required property var values
    required property int low
    required property int high
    property int step: 1
    property int scaleWidth: Tokens.margin
    property alias title: heading.text
    property string latest
    property string firstLabel
    property string lastLabel
    property string emptyText
    readonly property bool empty: values.length === 0
    readonly property int padding: Tokens.dp(Tokens.compact ? 6 : 12)

    function heightOf(value: real): real {
        return plot.height * (high - value) / (high - low)
    }

    function placeOf(index: int): point {
        return Qt.point(plot.width * (values.length > 1 ? index / (values.length - 1) : 0.5), heightOf(values[index]))
    }

    color: Tokens.panel
    Accessible.role: Accessible.Chart

    Caption {
        id: heading

        x: chart.padding
        y: chart.padding
    }
    Label {
        x: chart.width - width - chart.padding
        anchors.baseline: heading.baseline
        text: chart.latest
        color: Tokens.accent
        font.weight: Font.DemiBold
    }
    Paragraph {
        x: chart.padding
        width: chart.width - 2 * x
        anchors.verticalCenter: plot.verticalCenter
        visible: chart.empty
        text: chart.emptyText
        horizontalAlignment: Text.AlignHCenter
    }
    Item {
        id: plot

        x: chart.padding + chart.scaleWidth
        y: heading.y + heading.height + chart.padding
        width: chart.width - x - chart.padding - Tokens.tight
        height: chart.height - y - chart.padding - (Tokens.compact ? Tokens.tight : heading.height + Tokens.tight)
        visible: !chart.empty

        Repeater {
            model: (chart.high - chart.low) / chart.step + 1

            Rectangle {
                id: rule

                required property int index

                y: chart.heightOf(chart.low + index * chart.step)
                width: plot.width
                height: 1
                color: Tokens.line

                Caption {
                    x: -chart.scaleWidth
                    y: -height / 2
                    text: chart.low + rule.index * chart.step
                    Accessible.ignored: true
                }
            }
        }
        Repeater {
            model: chart.values.length

            Item {
                id: mark

                required property int index
                readonly property point here: chart.placeOf(index)
                readonly property point before: chart.placeOf(Math.max(0, index - 1))

                x: here.x
                y: here.y

                Rectangle {
                    y: -height / 2
                    width: Math.hypot(mark.before.x - mark.x, mark.before.y - mark.y)
                    height: Tokens.dp(2)
                    transformOrigin: Item.Left
                    rotation: Math.atan2(mark.before.y - mark.y, mark.before.x - mark.x) * 180 / Math.PI
                    antialiasing: true
                    color: Tokens.accent
                }
                Rectangle {
                    anchors.centerIn: parent
                    width: Tokens.dp(mark.index === chart.values.length - 1 ? 8 : 4)
                    height: width
                    radius: width / 2
                    color: Tokens.accent
                }
            }
        }
        Caption {
            y: plot.height + Tokens.gap
            visible: !Tokens.compact
            text: chart.firstLabel
        }
        Caption {
            x: plot.width - width
            y: plot.height + Tokens.gap
            visible: !Tokens.compact
            text: chart.lastLabel
        }
    }
}
