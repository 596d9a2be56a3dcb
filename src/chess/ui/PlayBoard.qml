import QtQuick
import Parlor.Chess
import Parlor.Kit

// A Board that takes moves by pointer and keys, and shows when one is refused.
Board {
    id: board

    required property BoardInput input

    // From pixels to files and ranks.
    function placeOf(x: real, y: real): point {
        const across = x / squareSize
        const down = y / squareSize
        return flipped ? Qt.point(8 - across, down) : Qt.point(across, 8 - down)
    }

    function step(right: int, up: int): void {
        input.moveCursor(flipped ? -right : right, flipped ? -up : up)
    }

    function refuse(forCheck: bool): void {
        shake.start()
        if (forCheck)
            flash.restart()
    }

    selected: input.selected
    destinations: input.destinations
    cursor: input.cursor
    lifted: input.dragging
    activeFocusOnTab: true
    transform: Shake { id: shake; strength: Tokens.tight }
    onSquareActivated: square => input.activate(square)
    Accessible.role: Accessible.Grouping
    Accessible.name: qsTr("board")
    Keys.onLeftPressed: step(-1, 0)
    Keys.onRightPressed: step(1, 0)
    Keys.onUpPressed: step(0, 1)
    Keys.onDownPressed: step(0, -1)
    Keys.onReturnPressed: input.activate(cursor)
    Keys.onEnterPressed: input.activate(cursor)
    Keys.onSpacePressed: input.activate(cursor)
    Keys.onEscapePressed: event => {
        event.accepted = selected >= 0
        input.cancel()
    }

    MouseArea {
        id: pointer

        anchors.fill: parent
        preventStealing: true
        cursorShape: board.lifted ? Qt.ClosedHandCursor : Qt.ArrowCursor
        onPressed: mouse => {
            board.forceActiveFocus()
            board.input.press(board.placeOf(mouse.x, mouse.y))
        }
        onPositionChanged: mouse => board.input.move(board.placeOf(mouse.x, mouse.y))
        onReleased: mouse => board.input.release(board.placeOf(mouse.x, mouse.y))
        onCanceled: board.input.cancel()
    }
    // The square that a dragged piece would land on.
    Rectangle {
        x: Math.floor(pointer.mouseX / board.squareSize) * board.squareSize
        y: Math.floor(pointer.mouseY / board.squareSize) * board.squareSize
        width: board.squareSize
        height: board.squareSize
        visible: board.lifted && Math.min(x, y) >= 0 && Math.max(x, y) < board.width
        color: Tokens.clear
        border.color: Tokens.text
        border.width: Tokens.hairline
    }
    Art {
        readonly property int side: board.model.sides[board.selected] ?? Chess.NoSide

        objectName: "ghost"
        x: Math.round(pointer.mouseX - width / 2)
        y: Math.round(pointer.mouseY - height / 2)
        z: 5
        width: Math.round(board.squareSize * 1.35)
        height: width
        visible: board.lifted
        rotation: board.turnOf(side)
        source: board.theme.piece(side, board.model.kinds[board.selected] ?? Chess.NoKind)
    }
    // With reduced motion the king's square changes colour once instead of pulsing.
    SequentialAnimation {
        id: flash

        loops: Tokens.reducedMotion ? 1 : 3

        Ease { target: board; property: "alarm"; to: 1; duration: Tokens.quick }
        PauseAnimation { duration: Tokens.reducedMotion ? Tokens.glance / 2 : 0 }
        Ease { target: board; property: "alarm"; to: 0; duration: Tokens.quick }
    }
}
