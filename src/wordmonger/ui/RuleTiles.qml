pragma ComponentBehavior: Bound
import QtQuick
import Parlor.WordMonger

// A row of tiles in a rule's picture. A space in `letters` leaves its cell empty.
Item {
    id: tiles

    required property string letters
    property real row: 0
    // Which tiles are selected: a character for each, "x" for yes.
    property string selection
    // The one tile that has `hazard`.
    property int hazardAt: -1
    property int hazard: TileModel.Plain
    property list<int> values
    readonly property int pitch: parent.width / 5

    y: Math.round(row * pitch)

    Repeater {
        model: tiles.letters.length

        HazardTile {
            required property int index

            x: index * tiles.pitch
            z: index === tiles.hazardAt ? 1 : 0
            width: Math.round(tiles.pitch * 0.95)
            visible: letter !== " "
            letter: tiles.letters.charAt(index)
            value: tiles.values[index] ?? 0
            selected: tiles.selection.charAt(index) === "x"
            hazard: index === tiles.hazardAt ? tiles.hazard : TileModel.Plain
            fuseSeconds: 12
            fuseShare: 0.4
            animated: false
        }
    }
}
