import QtQuick
import QtQuick.Layouts
import Parlor.Chess
import Parlor.Kit

// One game of a file: who played and how it ended, or where and why it cannot be read.
Pressable {
    id: row

    required property int index
    required property string white
    required property string black
    required property string result
    required property string occasion
    required property int fault
    required property int line
    required property string subject
    required property string message
    readonly property Words words: Words {}
    readonly property bool readable: fault === GameFile.NoFault
    readonly property string detail: readable ? occasion : qsTr("Line %L1: %2").arg(line).arg(cause())
    // The reader's names for its limits, listed here so that they are translated.
    readonly property list<string> limits: [QT_TR_NOOP("2 GiB"), QT_TR_NOOP("4 MiB"), QT_TR_NOOP("20,000 plies"), QT_TR_NOOP("256 levels")]

    function cause(): string {
        switch (fault) {
        case GameFile.BadPosition: return qsTr("the position is impossible (%1).").arg(message)
        case GameFile.IllegalMove: return qsTr("%1 is not legal there.").arg(subject)
        case GameFile.AmbiguousMove: return qsTr("%1 could mean more than one move.").arg(subject)
        case GameFile.NotAMove: return qsTr("“%1” is not a move.").arg(subject)
        case GameFile.NullMove: return qsTr("a side passes its turn, which chess does not allow.")
        case GameFile.OtherVariant: return qsTr("Parlor does not play the variant “%1”.").arg(subject)
        case GameFile.Unterminated: return qsTr("a tag, comment or variation is never closed.")
        case GameFile.TooLarge: return qsTr("it is past the limit of %1.").arg(qsTr(subject))
        }
        return qsTr("no game can be read here.")
    }

    objectName: "game" + (index + 1)
    text: words.players(white, black)
    fill: Tokens.panel
    padding: Tokens.dp(Tokens.compact ? 6 : 10)
    focusPolicy: Qt.NoFocus
    Accessible.name: qsTr("game %L1, %2").arg(index + 1).arg(text)
    Accessible.description: detail

    contentItem: RowLayout {
        spacing: Tokens.gap

        Caption {
            text: qsTr("%L1").arg(row.index + 1)
            Layout.minimumWidth: Tokens.dp(16)
            Accessible.ignored: true
        }
        ColumnLayout {
            spacing: 0

            Label {
                text: row.text
                elide: Text.ElideRight
                Layout.fillWidth: true
                Accessible.ignored: true
            }
            Caption {
                visible: text !== ""
                text: row.detail
                color: row.readable ? Tokens.secondaryText : Tokens.rose
                wrapMode: row.readable ? Text.NoWrap : Text.Wrap
                maximumLineCount: 6
                Layout.fillWidth: true
                Accessible.ignored: true
            }
        }
        Label {
            text: row.words.result(row.result)
            color: Tokens.accent
            font.weight: Font.DemiBold
            Accessible.ignored: true
        }
    }
}
