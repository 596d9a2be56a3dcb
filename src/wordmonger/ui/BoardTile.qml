import QtQuick
import Parlor.Kit
import Parlor.WordMonger

// One entry of the TileModel: it drops in, slides and falls to wherever the model puts it.
Item {
    id: tile

    required property string letter
    required property int value
    required property int motion
    required property point cell
    required property int entryRow
    required property int hazard
    required property int fuseSeconds
    required property real fuseShare
    required property bool warned
    required property bool selected
    required property bool lifted

    required property int pitch
    required property int seam
    required property bool faceDown
    required property bool timePasses

    // Where the tile is drawn, in cells, so that resizing the window animates nothing.
    property real column: 0
    property real row: entryRow
    property point goal
    property int pace: Tokens.move
    property bool placed: false

    function travel(): void {
        slide.stop()
        fall.stop()
        goal = cell
        if (motion === TileModel.Fall) {
            column = cell.x
            drop.duration = Tokens.motion(90 + 75 * Math.sqrt(Math.abs(cell.y - row)))
            fall.start()
        } else {
            pace = motion === TileModel.Fly && Math.abs(cell.x - column) + Math.abs(cell.y - row) > 1.1 ? Tokens.flight : Tokens.move
            slide.start()
        }
    }

    objectName: "tile" + cell.x + cell.y
    x: Math.round(column * pitch)
    y: Math.round(row * pitch)
    z: lifted || (slide.running && motion === TileModel.Fly) ? 3 : hazard === TileModel.Bomb ? 1 : 0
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
        visible: tile.lifted
        color: Tokens.shadow
    }
    HazardTile {
        x: Math.floor(tile.seam / 2)
        y: x - (tile.selected ? tile.seam : 0)
        width: tile.pitch - tile.seam
        scale: tile.lifted ? 1.16 : 1
        letter: tile.faceDown ? "" : tile.letter
        value: tile.faceDown ? 0 : tile.value
        hazard: tile.faceDown ? TileModel.Plain : tile.hazard
        selected: tile.selected || tile.lifted
        fuseSeconds: tile.fuseSeconds
        fuseShare: tile.fuseShare
        warned: tile.warned
        animated: tile.timePasses

        Behavior on scale { Ease { duration: Tokens.quick } }
    }
}
