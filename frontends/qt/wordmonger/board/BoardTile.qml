import QtQuick
import Parlor.Kit
import Parlor.Views

// One tile on the board. It drops in, and then slides and falls to each new cell.
Item {
    id: tile

    required property BoardTileView item
    required property int cells
    required property int pitch
    required property int seam
    required property bool timePasses
    readonly property point cell: Qt.point(item.cell % cells, Math.floor(item.cell / cells))

    // Where the tile is drawn, in cells, so that resizing the window animates nothing.
    property real column: 0
    property real row: item.entryRow
    property point goal
    property int pace: Tokens.move
    property bool placed: false

    function travel(): void {
        slide.stop()
        fall.stop()
        goal = cell
        if (item.motion === TileMotion.Fall) {
            column = cell.x
            drop.duration = Tokens.motion(90 + 75 * Math.sqrt(Math.abs(cell.y - row)))
            fall.start()
        } else {
            pace = item.motion === TileMotion.Fly && Math.abs(cell.x - column) + Math.abs(cell.y - row) > 1.1 ? Tokens.flight : Tokens.move
            slide.start()
        }
    }

    objectName: "tile" + cell.x + cell.y
    x: Math.round(column * pitch)
    y: Math.round(row * pitch)
    z: item.lifted || (slide.running && item.motion === TileMotion.Fly) ? 3 : item.hazard === Hazard.Bomb ? 1 : 0
    width: pitch
    height: pitch
    opacity: Math.max(0, Math.min(1, 1 + row * 1.4))
    onCellChanged: if (placed && (cell.x !== goal.x || cell.y !== goal.y)) travel()
    Component.onCompleted: {
        placed = true
        travel()
    }

    ParallelAnimation {
        id: slide

        Ease { target: tile; property: "column"; to: tile.goal.x; duration: tile.pace }
        Ease { target: tile; property: "row"; to: tile.goal.y; duration: tile.pace }
    }
    SequentialAnimation {
        id: fall

        PauseAnimation { duration: Tokens.quick / 2 + tile.goal.x * Tokens.stagger / 2 }
        NumberAnimation { id: drop; target: tile; property: "row"; to: tile.goal.y; easing.type: Easing.InQuad }
        Ease { target: tile; property: "row"; to: tile.goal.y - 0.07; duration: Tokens.quick / 2 }
        NumberAnimation { target: tile; property: "row"; to: tile.goal.y; duration: Tokens.quick / 2; easing.type: Easing.InQuad }
    }
    Rectangle {
        x: tile.pitch * 0.02
        y: tile.pitch * 0.06
        width: tile.pitch * 1.14
        height: width
        visible: tile.item.lifted
        color: Tokens.shadow
    }
    HazardTile {
        x: Math.floor(tile.seam / 2)
        y: x - (tile.item.selected ? tile.seam : 0)
        width: tile.pitch - tile.seam
        scale: tile.item.lifted ? 1.16 : 1
        letter: tile.item.letter
        value: tile.item.value
        hazard: tile.item.hazard
        selected: tile.item.selected || tile.item.lifted
        fuseSeconds: tile.item.fuseSeconds
        fuseShare: tile.item.fuseShare
        warned: tile.item.warned
        animated: tile.timePasses

        Behavior on scale { Ease { duration: Tokens.quick } }
    }
}
