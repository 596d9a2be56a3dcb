pragma ComponentBehavior: Bound
import QtQuick
import Parlor.Kit
import Parlor.Views

// A theme's picture on a corner of a board, over its name.
Pressable {
    id: tile

    required property ThemeTileView view
    readonly property int square: width / 4

    function middleOf(column: int, row: int): point {
        return Qt.point((column + 0.5) * square, (row + 0.5) * square)
    }

    control: view.control

    contentItem: Column {
        Item {
            width: tile.width
            height: 3 * tile.square + Tokens.tight

            Repeater {
                model: 12

                Rectangle {
                    required property int index

                    x: index % 4 * tile.square
                    y: Math.floor(index / 4) * tile.square
                    width: tile.square
                    height: width
                    color: (index + Math.floor(index / 4)) % 2 === 0 ? Tokens.woodLight : Tokens.woodDark
                }
            }
            Repeater {
                model: tile.view.lines

                Stroke {
                    required property TileLineView item

                    from: tile.middleOf(item.fromColumn, item.fromRow)
                    to: tile.middleOf(item.toColumn, item.toRow)
                    height: tile.square * 0.12
                    color: Tokens.attackArrow
                }
            }
            Repeater {
                model: tile.view.pieces

                Art {
                    required property TilePieceView item

                    x: item.column * tile.square
                    y: item.row * tile.square
                    width: tile.square
                    height: width
                    name: item.art
                }
            }
        }
        Label {
            width: tile.width
            text: tile.text
            wrapMode: Text.Wrap
            font.pixelSize: Tokens.captionSize
            font.weight: Font.DemiBold
            Accessible.ignored: true
        }
        Caption {
            width: tile.width
            text: tile.view.control.detail
            Accessible.ignored: true
        }
    }
}
