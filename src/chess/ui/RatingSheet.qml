import QtQuick
import QtQuick.Layouts
import Parlor.Kit

// The player's estimated rating, and its course over the latest rated games.
Scroller {
    id: sheet

    // Each has a `time`, a `rating` and its `doubt`; oldest first.
    required property var ratings
    readonly property bool rated: ratings.length > 0
    readonly property var recent: ratings.slice(-60)
    readonly property var latest: ratings[ratings.length - 1] ?? { rating: 0, doubt: 0 }
    readonly property var scaleSteps: [50, 100, 200, 500]
    readonly property var points: recent.map(point => point.rating)

    function dayOf(point: var): string {
        return point?.time?.toLocaleDateString(Format.locale, Locale.ShortFormat) ?? ""
    }

    bottomInset: 0

    RowLayout {
        visible: sheet.rated

        Figure {
            objectName: "rating"
            value: sheet.latest.rating
            name: qsTr("give or take %1").arg(Math.round(sheet.latest.doubt / 10) * 10)
            color: Tokens.accent
            size: Tokens.figureSize
        }
        Figure {
            value: qsTr("%L1").arg(sheet.ratings.length)
            name: qsTr("rated games")
            size: Tokens.figureSize
        }
    }
    LineChart {
        objectName: "ratingChart"
        title: qsTr("rating")
        values: sheet.points
        step: sheet.scaleSteps.find(size => Math.max(...values) - Math.min(...values) <= 4 * size) ?? 1000
        low: sheet.rated ? step * Math.floor(Math.min(...values) / step) : 0
        high: sheet.rated ? Math.max(low + step, step * Math.ceil(Math.max(...values) / step)) : step
        scaleWidth: 3 * Tokens.captionSize
        firstLabel: sheet.dayOf(sheet.recent[0])
        lastLabel: sheet.dayOf(sheet.latest)
        emptyText: qsTr("Finish a game against the computer to get a rating.")
        Layout.fillWidth: true
        Layout.preferredHeight: Math.round(Tokens.windowHeight * 0.4)
        Accessible.name: !sheet.rated ? title
            : qsTr("Over %n game(s), your rating went from %1 to %2. Its lowest was %3, and its highest %4.", "", values.length)
                .arg(values[0]).arg(sheet.latest.rating).arg(Math.min(...values)).arg(Math.max(...values))
    }
    Paragraph {
        text: qsTr("An estimate from your games against the levels and “match me”, which plays at this rating. Assisted wins and draws, and other engines, do not count.")
        font.pixelSize: Tokens.captionSize
    }
}
