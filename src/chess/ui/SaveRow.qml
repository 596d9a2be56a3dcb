import QtQuick
import QtQuick.Layouts
import Parlor.Chess
import Parlor.Kit

// One save: pressing it loads it, and a button at its end deletes it.
FocusScope {
    id: row

    required property int index
    required property string name
    required property bool autosave
    required property bool readable
    required property var summary
    required property var game

    readonly property Words words: Words {}
    readonly property GamePreview preview: GamePreview { game: row.game }
    readonly property int squareSize: Tokens.dp(Tokens.compact ? 10 : Tokens.wide ? 18 : 14)
    readonly property string title: autosave ? qsTr("autosave") : name
    readonly property string opponent: !readable ? qsTr("cannot be read")
                                     : summary.twoPlayer ? qsTr("two player")
                                     : summary.player === Chess.White ? qsTr("white vs %1").arg(words.opponent(summary.level, summary.engine))
                                                                      : qsTr("black vs %1").arg(words.opponent(summary.level, summary.engine))
    readonly property string progress: readable ? qsTr("%1 · move %L2").arg(words.toMove(summary.turn)).arg(summary.moveNumber)
                                                : qsTr("damaged, or from a newer version")
    readonly property string date: summary.time?.toLocaleString(Format.locale, Locale.ShortFormat) ?? ""

    signal loadChosen
    signal deleteChosen

    implicitHeight: Math.max(8 * squareSize, lines.implicitHeight + Tokens.gap)
    Keys.onDeletePressed: deleteChosen()

    Pressable {
        objectName: "load" + row.index
        anchors.fill: parent
        text: row.title
        fill: Tokens.panel
        focus: true
        // Tab passes through the list at its current row; the arrow keys reach the others.
        activeFocusOnTab: row.ListView.isCurrentItem || activeFocus
        Accessible.description: `${row.opponent}, ${row.progress}, ${row.date}`
        onClicked: row.loadChosen()

        Rectangle {
            id: picture

            anchors.verticalCenter: parent.verticalCenter
            width: 8 * row.squareSize
            height: width
            color: Tokens.raised

            Art {
                anchors.centerIn: parent
                width: Tokens.target
                height: width
                visible: !row.readable
                source: "art/shield-on.svg"
                opacity: 0.5
            }
            Board {
                visible: row.readable
                model: row.preview.board
                squareSize: row.squareSize
                flipped: row.summary.player === Chess.Black
                coordinates: false
                explorable: false
            }
        }
        ColumnLayout {
            id: lines

            anchors.left: picture.right
            anchors.right: parent.right
            anchors.leftMargin: Tokens.compact ? Tokens.gap : Tokens.margin
            anchors.rightMargin: Tokens.tight
            anchors.verticalCenter: parent.verticalCenter
            spacing: Tokens.compact ? 0 : Tokens.hairline

            Line {
                text: row.title
                color: row.autosave ? Tokens.accent : Tokens.text
                font.pixelSize: Tokens.wide ? Tokens.leadSize : Tokens.bodySize
                font.weight: Font.DemiBold
                maximumLineCount: 2
                Layout.rightMargin: 0
            }
            Line {
                text: row.opponent
                color: row.readable ? Tokens.text : Tokens.amber
            }
            Line { text: row.progress }
            Line {
                visible: text !== ""
                text: row.date
            }
        }
    }
    IconButton {
        objectName: "delete" + row.index
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        glyph: "trash"
        text: qsTr("delete %1").arg(row.title)
        activeFocusOnTab: row.ListView.isCurrentItem || activeFocus
        onClicked: row.deleteChosen()
    }

    component Line: Caption {
        wrapMode: Text.Wrap
        Layout.fillWidth: true
        Layout.rightMargin: Tokens.target - Tokens.gap
        Accessible.ignored: true
    }
}
