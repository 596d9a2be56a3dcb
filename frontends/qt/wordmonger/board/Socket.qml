import QtQuick
import Parlor.Kit

// One cell of the board. Tiles come and go, so it is the cell that takes the focus and that a screen reader meets.
Rectangle {
    required property point cell
    required property string name

    signal pressed

    objectName: "cell" + cell.x + cell.y
    height: width
    color: Tokens.panel
    Accessible.role: Accessible.Button
    Accessible.name: name
    Accessible.focusable: true
    Accessible.onPressAction: pressed()
}
