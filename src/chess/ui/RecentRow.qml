import QtQuick
import QtQuick.Layouts
import Parlor.Chess
import Parlor.Kit

// One finished game: its last position, how it ended, against whom and when.
Pressable {
    id: row

    required property int index
    required property var modelData
    readonly property Words words: Words {}
    readonly property CoachWords coachWords: CoachWords {}
    readonly property GamePreview preview: GamePreview { game: row.modelData.game }
    readonly property bool won: !modelData.twoPlayer && modelData.winner === modelData.player
    readonly property string opponent: coachWords.opponent(modelData)
    readonly property string length: qsTr("%n move(s) played", "", modelData.moves)
    readonly property string date: modelData.time?.toLocaleString(Format.locale, Locale.ShortFormat) ?? ""

    objectName: "recent" + index
    text: modelData.winner === Chess.NoSide ? qsTr("draw") : modelData.twoPlayer ? words.wins(modelData.winner)
        : won ? qsTr("you won") : qsTr("you lost")
    fill: Tokens.panel
    rightPadding: Tokens.gap
    focusPolicy: Qt.NoFocus
    Accessible.description: `${opponent}, ${length}, ${date}`

    contentItem: RowLayout {
        spacing: Tokens.compact ? Tokens.gap : Tokens.margin

        Board {
            model: row.preview.board
            squareSize: Tokens.dp(Tokens.compact ? 10 : Tokens.wide ? 15 : 13)
            flipped: row.modelData.player === Chess.Black
            coordinates: false
            explorable: false
        }
        ColumnLayout {
            spacing: Tokens.compact ? 0 : Tokens.hairline

            Line {
                text: row.text
                color: row.won ? Tokens.accent : Tokens.text
                font.pixelSize: Tokens.wide ? Tokens.leadSize : Tokens.bodySize
                font.weight: Font.DemiBold
            }
            Line { text: row.opponent; color: Tokens.text }
            Line { text: row.length }
            Line { text: row.date }
        }
    }

    component Line: Caption {
        wrapMode: Text.Wrap
        Layout.fillWidth: true
        Accessible.ignored: true
    }
}
