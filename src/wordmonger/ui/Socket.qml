import QtQuick
import Parlor.Kit
import Parlor.WordMonger

// One cell of the board. Tiles come and go, so it is the cell that takes the focus and that a screen reader meets.
Rectangle {
    required property point cell
    // The cell's entry in TileModel.cells.
    required property var tile
    required property bool faceDown
    // Any change on the board renews every `tile`. Through these, only the cells that differ are described again.
    readonly property string letter: tile.letter ?? ""
    readonly property int multiplier: tile.multiplier ?? 1
    readonly property int hazard: tile.hazard ?? TileModel.Plain
    readonly property bool selected: tile.selected ?? false

    signal pressed

    function description(): string {
        const part = (holds, words) => holds ? ", " + words : ""
        return qsTr("%1, column %2, row %3").arg(letter || qsTr("empty")).arg(cell.x + 1).arg(cell.y + 1)
            + part(multiplier > 1, qsTr("gem times %1").arg(multiplier))
            + part(hazard === TileModel.Bomb, qsTr("bomb"))
            + part(hazard === TileModel.Locked, qsTr("locked"))
            + part(hazard === TileModel.Cracked, qsTr("cracked"))
            + part(selected, qsTr("selected"))
    }

    objectName: "cell" + cell.x + cell.y
    height: width
    color: Tokens.panel
    Accessible.role: Accessible.Button
    Accessible.name: faceDown ? qsTr("hidden tile") : description()
    Accessible.focusable: true
    Accessible.onPressAction: pressed()
}
