import QtQuick
import Parlor.Kit
import Parlor.Views

// A board as a picture, as large as fits and in the middle of its room.
Item {
    id: picture

    required property ChessBoardView view
    // In a column of blocks, the most of the window's height that it takes.
    readonly property real heightShare: 0.47

    implicitHeight: 8 * Math.floor(Math.min(width, Tokens.windowHeight * heightShare) / 8)

    SizedBoard {
        x: Math.round((picture.width - width) / 2)
        y: Math.round((picture.height - height) / 2)
        view: picture.view
        squareSize: Math.floor(Math.min(picture.width, picture.height) / 8)
    }
}
