pragma ComponentBehavior: Bound
import QtQuick
import Parlor.Kit
import Parlor.WordMonger

// The seven by seven board: sockets, tiles, gems and the keyboard's cursor.
FocusScope {
    id: board

    required property Run run
    required property int pitch
    readonly property int cells: 7
    // A typed list holds a copy. A `var` would have the model build all the cells again for each one read.
    readonly property list<var> tiles: run.tiles.cells
    readonly property int seam: pitch < 48 ? 1 : pitch < 72 ? 2 : 4

    function shake(): void {
        quake.start()
    }

    objectName: "board"
    width: cells * pitch
    height: width
    transform: Shake {
        id: quake

        strength: board.pitch * 0.3
        duration: Tokens.flight
    }

    Commentary {
        id: commentary

        run: board.run
        cells: board.cells
        tiles: board.tiles
    }
    BoardInput {
        id: input

        anchors.fill: parent
        opacity: repaint.opacityBeneath
        focus: true
        run: board.run
        Accessible.role: Accessible.Grouping
        Accessible.name: qsTr("board")
        Keys.onPressed: event => event.accepted = commentary.answer(event.key)

        Repeater {
            model: board.cells * board.cells

            Socket {
                required property int index

                x: cell.x * board.pitch + Math.floor(board.seam / 2)
                y: cell.y * board.pitch + Math.floor(board.seam / 2)
                width: board.pitch - board.seam
                focus: cell.x === board.run.draft.cursor.x && cell.y === board.run.draft.cursor.y
                cell: Qt.point(index % board.cells, Math.floor(index / board.cells))
                tile: board.tiles[index]
                faceDown: board.run.phase === Run.Paused && !board.run.watched
                onPressed: board.run.tap(cell)
            }
        }
        Repeater {
            model: board.run.tiles

            BoardTile {
                pitch: board.pitch
                seam: board.seam
                faceDown: board.run.phase === Run.Paused && !board.run.watched
                timePasses: board.run.phase === Run.Playing
            }
        }
        Repeater {
            model: board.run.gems

            Gem {
                required property var modelData

                x: Math.round((modelData.cell.x - 0.06) * board.pitch)
                y: Math.round((modelData.cell.y - 0.06) * board.pitch)
                z: 2
                width: Math.max(19, Math.round(board.pitch * (board.pitch < 72 ? 0.45 : 0.38)))
                multiplier: modelData.multiplier
            }
        }
    }
    WholeRepaint {
        id: repaint

        anchors.fill: parent
        anchors.margins: -Tokens.margin
        wanted: settling.running || quake.animation.running
    }
    // Runs while tiles may be falling.
    Timer {
        id: settling

        interval: Tokens.motion(700)
    }
    Connections {
        target: board.run.tiles

        function onRowsInserted(): void {
            settling.restart()
        }

        function onRowsRemoved(): void {
            settling.restart()
        }
    }
    Chicken {
        objectName: "chicken"
        pitch: board.pitch
        place: board.run.birdPlace
    }
    Rectangle {
        objectName: "focusRing"
        x: board.run.draft.cursor.x * board.pitch - Tokens.hairline
        y: board.run.draft.cursor.y * board.pitch - Tokens.hairline
        width: board.pitch + 2 * Tokens.hairline
        height: width
        visible: Tokens.keyboardInUse && board.activeFocus
        color: Tokens.clear
        border.color: Tokens.blue
        border.width: Tokens.tight

        Rectangle {
            anchors.fill: parent
            anchors.margins: Tokens.tight
            color: Tokens.clear
            border.color: Tokens.ground
            border.width: Tokens.hairline
        }
    }
    Rectangle {
        anchors.fill: parent
        anchors.margins: -Tokens.hairline
        z: -1
        visible: board.run.readouts.rushSeconds > 0 || board.run.readouts.bombWarning
        color: Tokens.clear
        border.color: board.run.readouts.bombWarning ? Tokens.rose : Tokens.amber
        border.width: Tokens.hairline
    }
}
