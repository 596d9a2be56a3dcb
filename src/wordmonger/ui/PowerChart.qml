import QtQuick
import Parlor.Kit

// Word power over time, on a scale of whole numbers.
LineChart {
    // Each has a `date` and a `power`; oldest first.
    required property var points

    function dayOf(index: int): string {
        return points[index]?.date.toLocaleDateString(Format.locale, Locale.ShortFormat) ?? ""
    }

    objectName: "powerChart"
    title: qsTr("word power")
    values: points.map(point => point.power)
    low: empty ? 1 : Math.min(4, Math.floor(Math.min(...values)))
    high: empty ? 5 : Math.max(low + 1, Math.ceil(Math.max(...values)))
    latest: empty ? "" : Format.tenths(values[values.length - 1])
    firstLabel: dayOf(0)
    lastLabel: dayOf(points.length - 1)
    emptyText: qsTr("Finish a level to start this chart.")
    Accessible.name: empty ? title
        : qsTr("Word power went from %1 on %2 to %3 on %4.").arg(Format.tenths(values[0])).arg(firstLabel).arg(latest).arg(lastLabel)
}
