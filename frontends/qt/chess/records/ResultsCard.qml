pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Parlor.Kit
import Parlor.Views

Card {
    id: card

    required property ResultsCardView view

    edge: view.played ? Tokens.accent : Tokens.line
    padding: Tokens.wide ? Tokens.section : Tokens.compact ? Tokens.gap : Tokens.margin

    RowLayout {
        spacing: 0

        Label {
            text: card.view.title
            font.weight: Font.DemiBold
            fontSizeMode: Text.HorizontalFit
            Layout.fillWidth: true
            Accessible.role: Accessible.Heading
        }
        Repeater {
            model: card.view.white.counts

            Cell { text: item.name }
        }
    }
    ColorLine { view: card.view.white }
    ColorLine { view: card.view.black }
    Meter {
        value: card.view.shareWon
        Layout.fillWidth: true
    }
    Caption {
        text: card.view.summary
        Layout.fillWidth: true
    }

    component Cell: Caption {
        required property FigureView item

        horizontalAlignment: Text.AlignRight
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: Tokens.dp(8)
        Layout.preferredWidth: Tokens.dp(Tokens.compact ? 42 : 60)
        Accessible.ignored: true
    }
    component ColorLine: RowLayout {
        id: line

        required property ResultsLineView view

        spacing: 0
        Accessible.role: Accessible.StaticText
        Accessible.name: view.spoken

        Art {
            name: line.view.art
            fillMode: Image.PreserveAspectFit
            Layout.preferredWidth: Tokens.leadSize
            Layout.preferredHeight: Tokens.leadSize
        }
        Label {
            text: line.view.side
            leftPadding: Tokens.gap
            Layout.fillWidth: true
            Accessible.ignored: true
        }
        Repeater {
            model: line.view.counts

            Cell {
                text: item.value
                color: Tokens.toned(item.tone, Tokens.secondaryText)
                font.pixelSize: Tokens.leadSize
            }
        }
    }
}
