pragma ComponentBehavior: Bound
import QtQuick
import Parlor.Kit

// Word power over time, as a line on a scale of whole numbers.
Rectangle {
    id: chart

    // Each has a `date` and a `power`; oldest first.
    required property var points
    readonly property var powers: points.map(point => point.power)
    readonly property bool empty: points.length === 0
    readonly property int low: empty ? 1 : Math.min(4, Math.floor(Math.min(...powers)))
    readonly property int high: empty ? 5 : Math.max(low + 1, Math.ceil(Math.max(...powers)))
    readonly property int padding: Tokens.dp(Tokens.compact ? 6 : 12)
    readonly property string latest: empty ? "" : Format.tenths(powers[powers.length - 1])

    function heightOf(power: real): real {
        return plot.height * (high - power) / (high - low)
    }

    function placeOf(index: int): point {
        return Qt.point(plot.width * (points.length > 1 ? index / (points.length - 1) : 0.5), heightOf(powers[index]))
    }

    function dayOf(index: int): string {
        return empty ? "" : points[index].date.toLocaleDateString(Format.locale, Locale.ShortFormat)
    }

    objectName: "powerChart"
    color: Tokens.panel
    Accessible.role: Accessible.Chart
    Accessible.name: empty ? qsTr("word power")
        : qsTr("Word power went from %1 on %2 to %3 on %4.").arg(Format.tenths(powers[0])).arg(dayOf(0)).arg(latest).arg(dayOf(points.length - 1))

    Caption {
        id: title

        x: chart.padding
        y: chart.padding
        text: qsTr("word power")
    }
    Label {
        x: chart.width - width - chart.padding
        anchors.baseline: title.baseline
        text: chart.latest
        color: Tokens.accent
        font.weight: Font.DemiBold
    }
    Paragraph {
        x: chart.padding
        width: chart.width - 2 * x
        anchors.verticalCenter: plot.verticalCenter
        visible: chart.empty
        text: qsTr("Finish a level to start this chart.")
        horizontalAlignment: Text.AlignHCenter
    }
    Item {
        id: plot

        x: chart.padding + Tokens.margin
        y: title.y + title.height + chart.padding
        width: chart.width - x - chart.padding - Tokens.tight
        height: chart.height - y - chart.padding - (Tokens.compact ? Tokens.tight : title.height + Tokens.tight)
        visible: !chart.empty

        Repeater {
            model: chart.high - chart.low + 1

            Rectangle {
                id: rule

                required property int index

                y: chart.heightOf(chart.low + index)
                width: plot.width
                height: 1
                color: Tokens.line

                Caption {
                    x: -Tokens.margin
                    y: -height / 2
                    text: chart.low + rule.index
                    Accessible.ignored: true
                }
            }
        }
        Repeater {
            model: chart.points.length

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
                    width: Tokens.dp(mark.index === chart.points.length - 1 ? 8 : 4)
                    height: width
                    radius: width / 2
                    color: Tokens.accent
                }
            }
        }
        Caption {
            y: plot.height + Tokens.gap
            visible: !Tokens.compact
            text: chart.dayOf(0)
        }
        Caption {
            x: plot.width - width
            y: plot.height + Tokens.gap
            visible: !Tokens.compact
            text: chart.dayOf(chart.points.length - 1)
        }
    }
}
