import QtQuick
import QtQuick.Layouts
import Parlor.Kit
import Parlor.WordMonger

// The line above the board: the word so far with its points, or else the latest news.
RowLayout {
    id: line

    required property Run run
    readonly property bool spelling: run.draft.letters !== ""
    readonly property bool hinting: !spelling && run.hint.word !== ""
    readonly property bool telling: !spelling && !hinting && news.fresh
    readonly property int points: spelling ? run.draft.points : telling ? news.points : 0
    readonly property string detail: run.draft.blocked ? qsTr("a lock is in the way")
        : hinting ? (run.hint.slides ? qsTr("slide the marked tile along the arrow") : qsTr("it is in the green frame"))
        : telling ? news.detail
        : !spelling && !run.watched && run.tally.words === 0 && run.lesson === Run.NoLesson ? qsTr("drag across a word, or swap two tiles") : ""
    readonly property bool defining: telling && detail === ""

    function define(word: string): void {
        news.show(word, "", Tokens.amber, 0, Qt.point(-1, -1))
    }

    function sum(): string {
        const product = qsTr("%1 × quality %2").arg(run.draft.letterPoints).arg(run.draft.quality)
        return run.draft.extraFactor > 1 ? product + " × " + run.draft.extraFactor : product
    }

    spacing: Tokens.gap

    News {
        id: news

        events: line.run.events
        onArrived: arrival.restart()
    }
    Ease { id: arrival; target: shift; property: "x"; from: Tokens.section; to: 0; duration: Tokens.page }

    Column {
        spacing: -Tokens.hairline
        transform: Translate { id: shift }
        Layout.fillWidth: true

        Heading {
            objectName: "word"
            width: parent.width
            visible: text !== ""
            text: line.spelling ? line.run.draft.letters : line.hinting ? line.run.hint.word : line.telling ? news.headline : ""
            color: line.telling ? news.color : line.hinting ? Tokens.green : Tokens.text
            font.pixelSize: Tokens.dp(line.defining ? (Tokens.compact ? 13 : 20) : line.detail === "" ? (Tokens.compact ? 24 : 34) : (Tokens.compact ? 16 : 24))
            font.weight: Font.DemiBold
        }
        Caption {
            objectName: "newsDetail"
            width: parent.width
            visible: text !== ""
            text: line.detail
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: Tokens.dp(9)
        }
        Definition {
            width: parent.width
            visible: line.defining
            word: line.defining ? news.headline : ""
            font.pixelSize: Tokens.compact ? Tokens.dp(10) : Tokens.captionSize
            maximumLineCount: 2
            lineHeight: 0.85
        }
    }
    Column {
        visible: line.points > 0
        spacing: -Tokens.tight

        Heading {
            objectName: "wordPoints"
            anchors.right: parent.right
            text: qsTr("+%L1").arg(line.points)
            color: Tokens.green
            font.pixelSize: Tokens.dp(Tokens.compact ? 18 : 28)
        }
        Caption {
            anchors.right: parent.right
            visible: line.spelling
            text: line.sum()
        }
    }
}
