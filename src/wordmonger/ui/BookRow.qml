import QtQuick
import QtQuick.Layouts
import Parlor.Kit
import Parlor.WordMonger

// A word in the word book: how often it was played, its best score and its meaning.
Pressable {
    id: row

    required property string word
    required property int count
    required property int best

    objectName: "book-" + word
    height: Math.max(Tokens.target, implicitContentHeight + 2 * Tokens.gap)
    horizontalPadding: Tokens.gap
    rightPadding: Tokens.margin
    verticalPadding: Tokens.gap
    focusPolicy: Qt.NoFocus
    text: qsTr("%1, times played: %L2, best score: %L3").arg(word).arg(count).arg(best)
    Accessible.role: Accessible.ListItem
    Accessible.description: meaning.text

    contentItem: Column {
        RowLayout {
            width: parent.width
            spacing: Tokens.gap

            Label {
                text: row.word
                font.pixelSize: Tokens.leadSize
                Accessible.ignored: true
            }
            Caption {
                text: qsTr("×%L1").arg(row.count)
                Layout.fillWidth: true
                Accessible.ignored: true
            }
            Label {
                text: qsTr("%L1").arg(row.best)
                color: Tokens.green
                Accessible.ignored: true
            }
        }
        Definition {
            width: parent.width
            word: row.word
            withPart: true
            Accessible.ignored: true
        }
    }

    Lookup {
        id: meaning

        word: row.word
    }
}
