pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Parlor.Chess
import Parlor.Kit

// How well each side played, the player first.
RowLayout {
    id: row

    required property GameReview review
    // Large, with a count of each kind of mistake.
    property bool full: false
    readonly property Words words: Words {}
    readonly property CoachWords coachWords: CoachWords {}
    readonly property Grades marks: Grades {}

    spacing: Tokens.gap

    LayoutRepeater {
        model: row.review.player === Chess.Black ? [Chess.Black, Chess.White] : [Chess.White, Chess.Black]

        Item {
            id: side

            required property int modelData
            readonly property var facts: row.review.sides[modelData]
            readonly property bool own: modelData === row.review.player

            implicitHeight: figure.implicitHeight
            Layout.fillWidth: true
            Layout.preferredWidth: 1

            Figure {
                id: figure

                objectName: side.modelData === Chess.White ? "whiteAccuracy" : "blackAccuracy"
                width: row.full ? side.width / 2 : side.width
                spacing: -Tokens.tight
                value: side.facts.accuracy === undefined ? "–" : qsTr("%L1%").arg(Math.round(side.facts.accuracy))
                name: side.own ? (row.full ? qsTr("your accuracy") : qsTr("you"))
                    : row.review.player !== Chess.NoSide ? qsTr("computer")
                    : !row.full ? row.words.side(side.modelData)
                    : side.modelData === Chess.White ? qsTr("white’s accuracy") : qsTr("black’s accuracy")
                color: side.own ? Tokens.accent : Tokens.text
                size: Tokens.dp(row.full ? 44 : Tokens.compact ? 19 : 24)
                Accessible.description: qsTr("accuracy")
            }
            Column {
                x: figure.width
                anchors.bottom: figure.bottom
                visible: row.full && row.review.ready

                Repeater {
                    model: [Coaching.Inaccuracy, Coaching.Mistake, Coaching.Blunder]

                    Caption {
                        required property int modelData
                        readonly property int count: side.facts.counts[modelData]

                        text: row.coachWords.tally(modelData, count)
                        color: count > 0 ? row.marks.colour(modelData) : Tokens.secondaryText
                    }
                }
            }
        }
    }
}
