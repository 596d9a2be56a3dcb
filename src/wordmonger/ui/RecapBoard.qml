pragma ComponentBehavior: Bound
import QtQuick
import Parlor.Kit
import Parlor.WordMonger

// The board as it stood, with one entry of a recap picked out.
Item {
    id: board

    required property var entry
    required property int pitch
    readonly property int across: 7
    readonly property var cells: entry.cells
    readonly property var blankCell: ({ letter: "", value: 0, hazard: TileModel.Plain, fuseSeconds: 0, gem: 1, inWord: false })
    // An entry with nothing to show.
    readonly property var blank: ({ word: "", cells: [], slides: false, first: Qt.point(0, 0), last: Qt.point(0, 0),
                                    from: Qt.point(0, 0), to: Qt.point(0, 0) })

    objectName: "recapBoard"
    width: across * pitch
    height: width
    Accessible.role: Accessible.Graphic
    Accessible.name: qsTr("“%1” starts in column %2, row %3").arg(entry.word).arg(entry.first.x + 1).arg(entry.first.y + 1)
    Accessible.description: !entry.slides ? "" : qsTr("after a slide from column %1, row %2 to column %3, row %4")
        .arg(entry.from.x + 1).arg(entry.from.y + 1).arg(entry.to.x + 1).arg(entry.to.y + 1)

    Repeater {
        model: board.across * board.across

        Rectangle {
            id: socket

            required property int index
            readonly property var cell: board.cells[index] ?? board.blankCell

            x: index % board.across * board.pitch
            y: Math.floor(index / board.across) * board.pitch
            width: board.pitch - (board.pitch < 48 ? 1 : 2)
            height: width
            color: Tokens.panel

            HazardTile {
                width: socket.width
                visible: letter !== ""
                letter: socket.cell.letter
                value: socket.cell.value
                hazard: socket.cell.hazard
                fuseSeconds: socket.cell.fuseSeconds
                selected: socket.cell.inWord
                animated: false
            }
            Gem {
                x: -Math.round(board.pitch * 0.06)
                y: x
                width: Math.round(board.pitch * (board.pitch < 36 ? 0.5 : 0.42))
                visible: socket.cell.gem > 1
                multiplier: Math.max(2, socket.cell.gem)
            }
        }
    }
    HintMarks {
        visible: board.entry.slides
        hint: board.entry
        pitch: board.pitch
        framesWord: false
        slideColor: Tokens.blue
    }
}
