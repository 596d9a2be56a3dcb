import QtQuick
import QtQuick.Layouts
import Parlor.Kit
import Parlor.Views

// A board's goal, how far it has come, and the stars so far.
Card {
    id: card

    required property GoalCardView view

    objectName: "goalCard"
    padding: Tokens.dp(Tokens.compact ? 6 : 12)
    spacing: 0

    RowLayout {
        Caption {
            text: card.view.goal
            color: Tokens.rose
            font.weight: Font.DemiBold
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: Tokens.dp(9)
            Layout.fillWidth: true
        }

        Stars {
            names: card.view.stars.stars
            size: Tokens.dp(Tokens.compact ? 12 : 18)
            Accessible.role: Accessible.StaticText
            Accessible.name: card.view.stars.spoken
        }
    }

    Label {
        objectName: "goalDetail"
        text: card.view.detail
        font.pixelSize: Tokens.dp(Tokens.compact ? 11 : 15)
        font.weight: Font.DemiBold
        wrapMode: Text.Wrap
        Layout.fillWidth: true
    }
}
