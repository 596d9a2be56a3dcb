pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Parlor.Chess
import Parlor.Kit

// One headed lesson in a Scroller, with a diagram if it has a `fen`. The board exists only near the view.
Card {
    id: card

    required property Flickable view
    property string title
    property string text
    property string fen
    // The square of the piece whose legal moves are marked.
    property string piece
    // Each from one square to another, as in "e2e4": moves in green, attacks in red.
    property list<string> moves
    property list<string> attacks

    readonly property int squareSize: Tokens.wide ? Tokens.dp(Tokens.compact ? 26 : 40)
        : Math.min(Tokens.dp(40), Math.floor((Tokens.windowWidth - 2 * Tokens.margin - 2 * padding - Tokens.tight) / 8))
    readonly property int beside: Tokens.wide && fen !== "" ? picture.width + Tokens.section : 0
    // Until the column has been laid out, every card is at its top.
    readonly property bool placed: y > 0 || parent.children[0] === card
    readonly property bool near: placed && view.visible && view.height > 0
                                 && y < view.contentY + view.height && y + height > view.contentY
    readonly property Diagram diagram: Diagram { piece: card.piece }

    onFenChanged: diagram.fen = fen

    Item {
        implicitHeight: Math.max(picture.y + picture.height, words.y + words.height) + Tokens.gap
        Layout.fillWidth: true

        Heading {
            id: heading

            x: card.beside
            width: parent.width - x
            text: card.title
            font.pixelSize: Tokens.headlineSize
        }
        Paragraph {
            id: words

            x: card.beside
            y: heading.height + Tokens.tight
            width: parent.width - x
            text: card.text
            font.pixelSize: Tokens.wide && !Tokens.compact ? Tokens.leadSize : Tokens.bodySize
        }
        Item {
            id: picture

            x: Tokens.wide ? 0 : Math.round((parent.width - width) / 2)
            y: Tokens.wide || card.fen === "" ? Tokens.gap : words.y + words.height + Tokens.margin
            width: 8 * card.squareSize
            height: card.fen === "" ? 0 : width

            Repeater {
                model: card.near && card.fen !== "" ? 1 : 0

                Board {
                    id: drawing

                    objectName: "diagram"
                    model: card.diagram.board
                    squareSize: card.squareSize
                    selected: card.diagram.selected
                    destinations: card.diagram.destinations
                    explorable: false
                    Accessible.role: Accessible.Graphic
                    Accessible.name: qsTr("diagram: %1").arg(card.title)

                    Repeater {
                        model: Array.from(card.moves).concat(Array.from(card.attacks))

                        Arrow {
                            required property int index
                            required property string modelData

                            board: drawing
                            from: card.diagram.square(modelData.slice(0, 2))
                            to: card.diagram.square(modelData.slice(2))
                            slender: index >= card.moves.length
                            color: slender ? Tokens.attackArrow : Tokens.hintArrow
                        }
                    }
                }
            }
        }
    }
}
