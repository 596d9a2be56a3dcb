pragma ComponentBehavior: Bound
import QtQuick
import Parlor.Host
import Parlor.Kit
import Parlor.Views

// Every move on one line that follows the one on the board, and can be dragged.
Flickable {
    id: strip

    required property MoveHistoryView view
    readonly property int shownPair: view.shownPair
    readonly property Grades marks: Grades {}

    function follow(): void {
        const row = rows.itemAt(shownPair)
        const wanted = row ? row.x + (row.width - width) / 2 : contentWidth
        contentX = Math.round(Math.max(0, Math.min(contentWidth - width, wanted)))
    }

    objectName: "moveStrip"
    contentWidth: line.width
    clip: true
    boundsBehavior: Flickable.StopAtBounds
    flickableDirection: Flickable.HorizontalFlick
    onContentWidthChanged: follow()
    onWidthChanged: follow()
    onShownPairChanged: follow()

    Row {
        id: line

        spacing: Tokens.dp(10)

        Repeater {
            id: rows

            model: strip.view.pairs

            Row {
                id: row

                required property MovePairView item

                spacing: Tokens.tight

                Word { text: row.item.leadIn }
                Ply { move: row.item.white }
                Ply { move: row.item.black }
            }
        }
    }
    Fade { visible: !strip.atXBeginning }
    Fade { visible: !strip.atXEnd; x: strip.width - width; rotation: 180 }

    component Word: Label {
        height: strip.height
        verticalAlignment: Text.AlignVCenter
        color: Tokens.secondaryText
        font.pixelSize: Tokens.dp(Tokens.compact ? 12 : 14)
    }
    component Ply: Word {
        id: word

        required property ListedMoveView move
        readonly property bool shown: move.ply === strip.view.shownPly

        text: move.text
        color: shown || move.grade !== MoveGrade.Sound ? strip.marks.colour(move.grade) : Tokens.secondaryText
        font.weight: shown ? Font.Bold : Font.Normal
        font.underline: shown

        MouseArea {
            anchors.fill: parent
            onClicked: App.choose(strip.view.key, word.move.ply)
        }
    }
    component Fade: Rectangle {
        parent: strip
        width: Tokens.section
        height: strip.height
        gradient: Gradient {
            orientation: Gradient.Horizontal

            GradientStop { position: 0; color: Tokens.panel }
            GradientStop { position: 1; color: Qt.alpha(Tokens.panel, 0) }
        }
    }
}
