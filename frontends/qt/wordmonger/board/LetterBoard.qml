pragma ComponentBehavior: Bound
import QtQuick
import Parlor.Host
import Parlor.Kit
import Parlor.Views

// The board of a run: sockets, tiles, gems and the keyboard's cursor.
FocusScope {
    id: board

    required property LetterBoardView view
    required property int pitch
    readonly property int cells: view.size
    readonly property point cursor: pointOf(view.cursor)
    readonly property list<string> cellNames: view.cellNames
    readonly property int seam: pitch < 48 ? 1 : pitch < 72 ? 2 : 4

    function pointOf(cell: int): point {
        return Qt.point(cell % cells, Math.floor(cell / cells))
    }

    // Whether the key is one that asks for something to be read out.
    function askForReport(key: int): bool {
        const report = Array.from(view.reportLetters).findIndex(letter => letter.charCodeAt(0) === key)
        if (report >= 0)
            App.choose(view.reportKey, report)
        return report >= 0
    }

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

    // The frame's border is 9 around a board of 364.
    Art {
        anchors.centerIn: parent
        z: -2
        width: board.width + 2 * Math.round(board.width * 9 / 364)
        height: width
        name: Tokens.compact ? "" : "wordmonger/frame"
    }

    Rectangle {
        anchors.fill: parent
        color: Tokens.ground
    }

    BoardInput {
        anchors.fill: parent
        opacity: repaint.opacityBeneath
        focus: true
        key: board.view.key
        cells: board.cells
        Accessible.role: Accessible.Grouping
        Accessible.name: board.view.spoken
        Keys.onPressed: event => event.accepted = board.askForReport(event.key)

        Repeater {
            model: board.cells * board.cells

            Socket {
                required property int index

                x: cell.x * board.pitch + Math.floor(board.seam / 2)
                y: cell.y * board.pitch + Math.floor(board.seam / 2)
                width: board.pitch - board.seam
                focus: index === board.view.cursor
                cell: board.pointOf(index)
                name: board.cellNames[index]
                onPressed: App.choose(board.view.key, index)
            }
        }
        Repeater {
            model: board.view.closedCells

            Art {
                required property int modelData

                x: board.pointOf(modelData).x * board.pitch
                y: board.pointOf(modelData).y * board.pitch
                width: board.pitch
                height: width
                name: "wordmonger/plank"
            }
        }

        Repeater {
            model: board.view.eggs

            Art {
                required property BoardEggView item

                objectName: "egg" + item.key
                x: item.key * board.pitch
                y: board.pointOf(item.cell).y * board.pitch
                width: board.pitch
                height: width
                name: "wordmonger/egg"

                Behavior on y { Ease { duration: Tokens.page } }
            }
        }

        Repeater {
            model: board.view.tiles

            BoardTile {
                cells: board.cells
                pitch: board.pitch
                seam: board.seam
                timePasses: board.view.timePasses
            }
        }
        Repeater {
            model: board.view.gems

            Gem {
                required property BoardGemView item
                readonly property point cell: board.pointOf(item.cell)

                x: Math.round((cell.x - 0.06) * board.pitch)
                y: Math.round((cell.y - 0.06) * board.pitch)
                z: 2
                width: Math.max(19, Math.round(board.pitch * (board.pitch < 72 ? 0.45 : 0.38)))
                multiplier: item.multiplier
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
        target: board.view.tiles

        function onChanged(): void {
            settling.restart()
        }
    }
    Chicken {
        objectName: "chicken"
        pitch: board.pitch
        cells: board.cells
        view: board.view.chicken
    }
    Rectangle {
        objectName: "focusRing"
        x: board.cursor.x * board.pitch - Tokens.hairline
        y: board.cursor.y * board.pitch - Tokens.hairline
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
        visible: board.view.alarm !== BoardAlarm.None
        color: Tokens.clear
        border.color: board.view.alarm === BoardAlarm.Bomb ? Tokens.rose : Tokens.amber
        border.width: Tokens.hairline
    }
}
