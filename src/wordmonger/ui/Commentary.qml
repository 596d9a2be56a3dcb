import QtQuick
import Parlor.Kit
import Parlor.WordMonger

// Tells a screen reader what happens in a run, and how the board and the run stand when asked.
QtObject {
    id: commentary

    required property Run run
    required property int cells
    required property list<var> tiles
    readonly property string letters: run.draft.letters
    readonly property bool blocked: run.draft.blocked
    readonly property string hint: run.hint.word === "" ? "" : qsTr("hint: %1").arg(run.hint.word) + ". "
        + (run.hint.slides ? qsTr("slide from %1 to %2").arg(place(run.hint.from)).arg(place(run.hint.to))
                           : qsTr("it runs from %1 to %2").arg(place(run.hint.first)).arg(place(run.hint.last)))
    readonly property News news: News {
        events: commentary.run.events
        onArrived: cell => commentary.sayNews(headline, detail, points, cell)
    }
    readonly property Connections listener: Connections {
        target: commentary.run.events

        function onSlid(from: point, to: point): void {
            commentary.sayLine(to, from.y === to.y)
        }

        function onRocketFlew(first: point, second: point): void {
            Feedback.announce(commentary.place(first))
            Feedback.announce(commentary.place(second))
        }
    }

    function place(cell: point): string {
        return qsTr("column %1, row %2").arg(cell.x + 1).arg(cell.y + 1)
    }

    function sayLine(through: point, across: bool): void {
        const line = Array.from({ length: cells }, (_, step) => across ? through.y * cells + step : step * cells + through.x)
            .map(index => tiles[index].letter ?? qsTr("empty")).join(", ")
        Feedback.announce(across ? qsTr("row %1: %2").arg(through.y + 1).arg(line) : qsTr("column %1: %2").arg(through.x + 1).arg(line))
    }

    function sayScore(): void {
        Feedback.announce(qsTr("score %L1").arg(run.tally.points))
    }

    // The most urgent comes first.
    function sayStatus(): void {
        const readouts = run.readouts
        Array.from(tiles).forEach((tile, index) => {
            if (tile.hazard === TileModel.Bomb)
                Feedback.announce(qsTr("bomb · %1 s").arg(tile.fuseSeconds) + ", " + tile.letter + ", "
                                  + place(Qt.point(index % cells, Math.floor(index / cells))))
        })
        if (readouts.rushSeconds > 0)
            Feedback.announce(qsTr("rush · %1 s").arg(readouts.rushSeconds))
        if (run.birdPlace >= 0)
            Feedback.announce(qsTr("chicken") + ", " + place(Qt.point(Math.min(cells - 1, Math.floor(run.birdPlace)), 0)))
        sayScore()
        Feedback.announce(qsTr("%n tile(s) left", "", readouts.tilesLeft))
        if (readouts.bonusWord !== "")
            Feedback.announce(qsTr("bonus word") + ", " + readouts.bonusWord + ", " + qsTr("%1 s").arg(readouts.bonusSeconds))
    }

    // Whether the key is one that asks for something.
    function answer(key: int): bool {
        if (key === Qt.Key_R || key === Qt.Key_C)
            sayLine(run.draft.cursor, key === Qt.Key_R)
        else if (key === Qt.Key_S)
            sayStatus()
        else
            return false
        return true
    }

    function sayNews(headline: string, detail: string, points: int, cell: point): void {
        Feedback.announce(headline)
        Feedback.announce(detail)
        if (cell.x >= 0)
            Feedback.announce(place(cell))
        if (points > 0) {
            Feedback.announce(qsTr("+%L1").arg(points))
            sayScore()
        }
    }

    onHintChanged: Feedback.announce(hint)
    Component.onCompleted: Feedback.announce(qsTr("With a screen reader, R reads the row, C the column and S the status."))
    onBlockedChanged: if (blocked) Feedback.announce(qsTr("a lock is in the way"))
    onLettersChanged: {
        Feedback.announce(letters.toUpperCase().split("").join(" "))
        if (run.draft.points > 0)
            Feedback.announce(qsTr("+%L1").arg(run.draft.points))
    }
}
