import QtQuick
import QtQuick.Layouts
import Parlor.Host
import Parlor.Kit
import Parlor.Views

// One lesson in a Scroller. Its diagram is built only while it is in sight.
Card {
    id: card

    required property GuideCardView item
    required property Flickable scroller
    required property int index

    readonly property bool illustrated: item.diagram.present
    readonly property int squareSize: Tokens.wide ? Tokens.dp(Tokens.compact ? 26 : 40)
        : Math.min(Tokens.dp(40), Math.floor((Tokens.windowWidth - 2 * Tokens.margin - 2 * padding - Tokens.tight) / 8))
    readonly property int beside: Tokens.wide && illustrated ? picture.width + Tokens.section : 0
    // Until the column has been laid out, every card is at its top.
    readonly property bool placed: y > 0 || index === 0
    readonly property bool near: placed && scroller.height > 0
                                 && y < scroller.contentY + scroller.height && y + height > scroller.contentY

    Item {
        implicitHeight: Math.max(picture.y + picture.height, words.y + words.height) + Tokens.gap
        Layout.fillWidth: true

        Heading {
            id: heading

            x: card.beside
            width: parent.width - x
            text: card.item.title
            font.pixelSize: Tokens.headlineSize
        }
        Paragraph {
            id: words

            x: card.beside
            y: heading.height + Tokens.tight
            width: parent.width - x
            text: card.item.text
            font.pixelSize: Tokens.wide && !Tokens.compact ? Tokens.leadSize : Tokens.bodySize
        }
        Drawn {
            id: picture

            x: Tokens.wide ? 0 : Math.round((parent.width - width) / 2)
            y: Tokens.wide || !card.illustrated ? Tokens.gap : words.y + words.height + Tokens.margin
            width: 8 * card.squareSize
            height: card.illustrated ? width : 0
            view: card.near && card.illustrated ? card.item.diagram : null
        }
    }
}
