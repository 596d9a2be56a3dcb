pragma ComponentBehavior: Bound
import QtQuick
import Parlor.Chess
import Parlor.Kit

// Every move on one line that follows the one on the board, and can be dragged.
Flickable {
    id: strip

    property alias model: rows.model
    // These two are as in MoveList.
    property int shownPly: -1
    property var grades: []
    readonly property Grades marks: Grades {}

    signal plyChosen(int ply)

    function follow(): void {
        const row = shownPly < 0 ? null : rows.itemAt(Math.max(0, Math.min(rows.count - 1, (shownPly - 1) / 2)))
        const wanted = row ? row.x + (row.width - width) / 2 : contentWidth
        contentX = Math.round(Math.max(0, Math.min(contentWidth - width, wanted)))
    }

    objectName: "moveStrip"
    implicitHeight: Tokens.dp(Tokens.compact ? 18 : 26)
    contentWidth: line.width
    clip: true
    boundsBehavior: Flickable.StopAtBounds
    flickableDirection: Flickable.HorizontalFlick
    onContentWidthChanged: follow()
    onWidthChanged: follow()
    onShownPlyChanged: follow()

    Row {
        id: line

        spacing: Tokens.dp(10)

        Repeater {
            id: rows

            Row {
                id: row

                required property int index
                required property int number
                required property string white
                required property string black
                required property int whitePly
                readonly property bool last: index === rows.count - 1

                spacing: Tokens.tight

                Word { text: row.number + (row.white === "" ? "…" : ".") }
                Ply { move: row.white; ply: row.whitePly; last: row.last && row.black === "" }
                Ply { move: row.black; ply: row.whitePly + 1; last: row.last }
            }
        }
    }
    Fade { visible: !strip.atXBeginning }
    Fade { visible: !strip.atXEnd; x: strip.width - width; rotation: 180 }

    component Word: Label {
        height: strip.height
        verticalAlignment: Text.AlignVCenter
        color: Tokens.secondaryText
        font.pixelSize: Tokens.dp(Tokens.compact ? 11 : 14)
    }
    component Ply: Word {
        id: word

        property string move
        property int ply
        property bool last
        readonly property int grade: strip.grades[ply] ?? Coaching.Sound
        readonly property bool shown: strip.shownPly < 0 ? last : strip.shownPly === ply

        text: strip.marks.marked(move, grade)
        color: shown || grade !== Coaching.Sound ? strip.marks.colour(grade) : Tokens.secondaryText
        font.weight: shown ? Font.Bold : Font.Normal
        font.underline: strip.shownPly === ply

        MouseArea {
            anchors.fill: parent
            onClicked: strip.plyChosen(word.ply)
        }
    }
    component Fade: Rectangle {
        parent: strip
        width: Tokens.target
        height: strip.height
        gradient: Gradient {
            orientation: Gradient.Horizontal

            GradientStop { position: 0; color: Tokens.ground }
            GradientStop { position: 1; color: Qt.alpha(Tokens.ground, 0) }
        }
    }
}
