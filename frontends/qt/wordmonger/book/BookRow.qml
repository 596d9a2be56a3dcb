import QtQuick
import QtQuick.Layouts
import Parlor.Kit
import Parlor.Views

// A word in the word book: how often it was played, its best score and its meaning.
Pressable {
    id: row

    required property BookRowView view

    objectName: "book-" + view.word
    horizontalPadding: Tokens.gap
    rightPadding: Tokens.margin
    verticalPadding: Tokens.gap
    focusPolicy: Qt.NoFocus
    text: view.spoken
    Accessible.role: Accessible.ListItem
    Accessible.description: view.definition

    contentItem: Column {
        RowLayout {
            width: parent.width
            spacing: Tokens.gap

            Label {
                text: row.view.word
                font.pixelSize: Tokens.leadSize
                Accessible.ignored: true
            }
            Caption {
                text: row.view.times
                Layout.fillWidth: true
                Accessible.ignored: true
            }
            Label {
                text: row.view.bestPoints
                color: Tokens.green
                Accessible.ignored: true
            }
        }
        Caption {
            width: parent.width
            text: row.view.definition
            wrapMode: Text.Wrap
            Accessible.ignored: true
        }
    }
}
