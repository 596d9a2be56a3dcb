import QtQuick
import QtQuick.Layouts
import Parlor.Kit
import Parlor.Views

Card {
    id: card

    required property TrophyCardView view

    edge: view.earned ? Tokens.amber : Tokens.line

    RowLayout {
        spacing: card.padding

        Art {
            name: card.view.art
            Layout.preferredWidth: Tokens.target
            Layout.preferredHeight: Tokens.target
        }

        ColumnLayout {
            spacing: Tokens.hairline

            Label {
                text: card.view.name
                font.weight: Font.DemiBold
            }

            Caption {
                text: card.view.task
                wrapMode: Text.Wrap
                Layout.fillWidth: true
            }

            RowLayout {
                spacing: Tokens.gap

                Meter {
                    value: card.view.share
                    fill: Tokens.amber
                    Layout.fillWidth: true
                }

                Caption {
                    text: card.view.status
                }
            }
        }
    }
}
