pragma ComponentBehavior: Bound
import QtQuick
import Parlor.Views

Rectangle {
    id: chart

    required property ChartBlockView view
    readonly property var values: view.values
    readonly property int scaleWidth: Math.max(Tokens.margin, 0.75 * Tokens.captionSize * (view.rules[view.rules.length - 1] ?? "").length)
    readonly property bool empty: values.length === 0
    readonly property int padding: Tokens.dp(Tokens.compact ? 6 : 12)

    function heightOf(value: real): real {
        return plot.height * (1 - value)
    }

    function placeOf(index: int): point {
        return Qt.point(plot.width * (values.length > 1 ? index / (values.length - 1) : 0.5), heightOf(values[index] ?? 0))
    }

    implicitHeight: Math.round(Tokens.windowHeight * 0.4)
    color: Tokens.panel
    Accessible.role: Accessible.Chart
    Accessible.name: view.spoken || view.title

    Caption {
        id: heading

        x: chart.padding
        y: chart.padding
        text: chart.view.title
    }
    Label {
        x: chart.width - width - chart.padding
        anchors.baseline: heading.baseline
        text: chart.view.latest
        color: Tokens.accent
        font.weight: Font.DemiBold
    }
    Paragraph {
        x: chart.padding
        width: chart.width - 2 * x
        anchors.verticalCenter: plot.verticalCenter
        visible: chart.empty
        text: chart.view.emptyText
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
            model: chart.view.rules.length

            Rectangle {
                id: rule

                required property int index

                y: chart.heightOf(index / Math.max(1, chart.view.rules.length - 1))
                width: plot.width
                height: 1
                color: Tokens.line

                Caption {
                    x: -chart.scaleWidth
                    y: -height / 2
                    text: chart.view.rules[rule.index] ?? ""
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
            text: chart.view.firstLabel
        }
        Caption {
            x: plot.width - width
            y: plot.height + Tokens.gap
            visible: !Tokens.compact
            text: chart.view.lastLabel
        }
    }
}
