import QtQuick
import QtQuick.Layouts
import Parlor.Kit
import Parlor.Views

// The line above the board: the word so far with its points, or else the latest news.
RowLayout {
    id: line

    required property WordLineView view
    readonly property bool defining: view.meaning !== ""
    readonly property int newsCount: view.newsCount

    function colorOf(tint: int): color {
        switch (tint) {
        case NewsTint.Good:
            return Tokens.green
        case NewsTint.Bad:
            return Tokens.rose
        case NewsTint.Notable:
            return Tokens.amber
        case NewsTint.Frost:
            return Tokens.blue
        case NewsTint.Rocket:
            return Tokens.violet
        }
        return Tokens.text
    }

    spacing: Tokens.gap
    onNewsCountChanged: arrival.restart()

    Ease { id: arrival; target: shift; property: "x"; from: Tokens.section; to: 0; duration: Tokens.page }

    Column {
        spacing: -Tokens.hairline
        transform: Translate { id: shift }
        Layout.fillWidth: true

        Heading {
            objectName: "word"
            width: parent.width
            visible: text !== ""
            text: line.view.headline
            color: line.colorOf(line.view.tint)
            font.pixelSize: Tokens.dp(line.defining ? (Tokens.compact ? 13 : 20) : line.view.detail === "" ? (Tokens.compact ? 24 : 34) : (Tokens.compact ? 16 : 24))
            font.weight: Font.DemiBold
        }
        Caption {
            objectName: "newsDetail"
            width: parent.width
            visible: text !== ""
            text: line.view.detail
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: Tokens.dp(9)
        }
        Caption {
            width: parent.width
            visible: line.defining
            text: line.view.meaning
            wrapMode: Text.Wrap
            font.pixelSize: Tokens.compact ? Tokens.dp(10) : Tokens.captionSize
            maximumLineCount: 2
            lineHeight: 0.85
        }
    }
    Column {
        visible: line.view.points !== ""
        spacing: -Tokens.tight

        Heading {
            objectName: "wordPoints"
            anchors.right: parent.right
            text: line.view.points
            color: Tokens.green
            font.pixelSize: Tokens.dp(Tokens.compact ? 18 : 28)
        }
        Caption {
            anchors.right: parent.right
            visible: text !== ""
            text: line.view.sum
        }
    }
}
