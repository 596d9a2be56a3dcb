import QtQuick
import Parlor.Host
import Parlor.Kit
import Parlor.Views

// A board that takes moves by pointer and keys, and shows when one is refused. For typed moves, its page also
// has a MoveEntry, and gives its key presses to `startTyping`.
BoardInput {
    id: board

    required property ChessBoardView view
    // The view of its screen, which a refusal comes through.
    required property View screen
    // The field for typed moves, and what takes the keyboard when that closes.
    required property MoveEntryView entry
    property Item afterTyping: board
    property alias squareSize: drawing.squareSize
    property alias hasJails: drawing.hasJails
    property alias whiteJail: drawing.whiteJail
    property alias blackJail: drawing.blackJail
    readonly property alias depth: drawing.depth
    readonly property alias alarm: drawing.alarm
    readonly property bool dragging: view.dragged.present
    readonly property bool typing: entry.present

    // Opens the field if the key is a letter or a digit, and says whether it was.
    function startTyping(text: string, modifiers: int): bool {
        const starts = /^[a-z0-9]$/i.test(text) && !(modifiers & Qt.AltModifier)
        if (starts)
            App.edit("typeMove", text)
        return starts
    }

    objectName: view.key
    key: view.key
    cells: 8
    implicitWidth: drawing.width
    implicitHeight: drawing.height
    transform: Shake { id: shake; strength: Tokens.tight }
    onTypingChanged: if (!typing) afterTyping.focus = true
    Accessible.role: Accessible.Grouping
    Accessible.name: view.spoken

    SizedBoard {
        id: drawing

        objectName: ""
        view: board.view
        onSquareActivated: square => App.choose(board.key, square)
        Accessible.ignored: true
    }
    HoverHandler { cursorShape: board.dragging ? Qt.ClosedHandCursor : Qt.ArrowCursor }
    // The square that a dragged piece would land on.
    Rectangle {
        x: Math.floor(board.pointer.x / board.squareSize) * board.squareSize
        y: Math.floor(board.pointer.y / board.squareSize) * board.squareSize
        width: board.squareSize
        height: board.squareSize
        visible: board.dragging && Math.min(x, y) >= 0 && Math.max(x, y) < board.width
        color: Tokens.clear
        border.color: Tokens.text
        border.width: Tokens.hairline
    }
    Art {
        objectName: "ghost"
        x: Math.round(board.pointer.x - width / 2)
        y: Math.round(board.pointer.y - height / 2)
        width: Math.round(board.squareSize * 1.35)
        height: width
        visible: board.dragging
        rotation: board.view.dragged.turned ? 180 : 0
        name: board.view.dragged.art
    }
    Connections {
        target: board.screen

        function onAnimated(effect: View): void {
            const refusal = effect as MoveRefusedView
            if (refusal)
                shake.start()
            if (refusal?.forCheck)
                flash.restart()
        }
    }
    // With reduced motion the king's square changes colour once instead of pulsing.
    SequentialAnimation {
        id: flash

        loops: Tokens.reducedMotion ? 1 : 3

        Ease { target: drawing; property: "alarm"; to: 1; duration: Tokens.quick }
        PauseAnimation { duration: Tokens.reducedMotion ? Tokens.glance / 2 : 0 }
        Ease { target: drawing; property: "alarm"; to: 0; duration: Tokens.quick }
    }
}
