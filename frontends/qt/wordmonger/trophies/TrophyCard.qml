import QtQuick
import Parlor.Kit
import Parlor.Views

Rectangle {
    id: card

    required property TrophyCardView view
    readonly property int padding: Tokens.dp(Tokens.compact ? 8 : 12)

    implicitHeight: about.height + 2 * padding
    color: Tokens.panel

    Rectangle {
        width: Tokens.tight
        height: card.height
        color: card.view.earned ? Tokens.amber : Tokens.line
    }

    Art {
        id: cup
        x: Tokens.tight + card.padding
        anchors.verticalCenter: parent.verticalCenter
        width: Tokens.target
        height: width
        name: card.view.art
    }

    Column {
        id: about
        x: cup.x + cup.width + card.padding
        y: card.padding
        width: card.width - x - card.padding

        Label {
            text: card.view.name
            font.weight: Font.DemiBold
        }

        Caption {
            width: about.width
            text: card.view.task
            wrapMode: Text.Wrap
        }

        Row {
            spacing: Tokens.gap

            Meter {
                anchors.verticalCenter: parent.verticalCenter
                width: about.width - status.width - Tokens.gap
                value: card.view.share
                fill: Tokens.amber
            }

            Caption {
                id: status
                text: card.view.status
            }
        }
    }
}
