pragma ComponentBehavior: Bound
import QtQuick
import Parlor.Kit
import Parlor.Views

// The board as it stood, with one entry of a recap picked out.
Item {
    id: board

    required property RecapBoardView view
    required property int pitch
    readonly property int across: Math.max(1, view.cellsAcross)

    objectName: "recapBoard"
    width: across * pitch
    height: width
    Accessible.role: Accessible.Graphic
    Accessible.name: view.spoken
    Accessible.description: view.spokenSlide

    Repeater {
        model: board.view.cells

        Rectangle {
            id: socket

            required property int index
            required property RecapCellView item

            x: index % board.across * board.pitch
            y: Math.floor(index / board.across) * board.pitch
            width: board.pitch - (board.pitch < 48 ? 1 : 2)
            height: width
            color: Tokens.panel

            HazardTile {
                width: socket.width
                visible: letter !== ""
                letter: socket.item.letter
                value: socket.item.value
                hazard: socket.item.hazard
                fuseSeconds: socket.item.fuseSeconds
                selected: socket.item.inWord
                animated: false
            }
            Gem {
                x: -Math.round(board.pitch * 0.06)
                y: x
                width: Math.round(board.pitch * (board.pitch < 36 ? 0.5 : 0.42))
                visible: socket.item.multiplier > 1
                multiplier: Math.max(2, socket.item.multiplier)
            }
        }
    }
    HintMarks {
        visible: slides
        slides: board.view.slide.present
        from: Qt.point(board.view.slide.fromColumn, board.view.slide.fromRow)
        to: Qt.point(board.view.slide.toColumn, board.view.slide.toRow)
        pitch: board.pitch
        framesWord: false
        slideColor: Tokens.blue
    }
}
