import QtQuick
import QtQuick.Layouts
import Parlor.Chess
import Parlor.Kit

// Wins, losses and draws at one level, with each colour.
Card {
    id: card

    required property var standing
    readonly property Words words: Words {}

    edge: standing.total.games > 0 ? Tokens.accent : Tokens.line
    padding: Tokens.wide ? Tokens.section : Tokens.compact ? Tokens.gap : Tokens.margin
    Layout.fillHeight: true
    Layout.preferredWidth: 1

    RowLayout {
        spacing: 0

        Label {
            text: card.words.level(card.standing.level)
            font.weight: Font.DemiBold
            fontSizeMode: Text.HorizontalFit
            Layout.fillWidth: true
            Accessible.role: Accessible.Heading
        }
        Cell { text: qsTr("won") }
        Cell { text: qsTr("lost") }
        Cell { text: qsTr("drawn") }
    }
    ColorLine {
        side: card.words.side(Chess.White)
        shield: "art/shield-white.svg"
        tally: card.standing.white
    }
    ColorLine {
        side: card.words.side(Chess.Black)
        shield: "art/shield-black.svg"
        tally: card.standing.black
    }
    Meter {
        value: card.standing.total.wins / Math.max(1, card.standing.total.games)
        Layout.fillWidth: true
    }
    Caption {
        text: card.standing.total.games === 0 ? qsTr("not played yet")
            : qsTr("%1 · %2", "two counts").arg(qsTr("%n game(s)", "", card.standing.total.games))
                                           .arg(qsTr("%n assisted win(s)", "", card.standing.total.assistedWins))
        Layout.fillWidth: true
    }

    component Cell: Caption {
        horizontalAlignment: Text.AlignRight
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: Tokens.dp(8)
        Layout.preferredWidth: Tokens.dp(Tokens.compact ? 42 : 60)
        Accessible.ignored: true
    }
    component Count: Cell {
        required property int value

        text: qsTr("%L1").arg(value)
        color: value > 0 ? Tokens.text : Tokens.secondaryText
        font.pixelSize: Tokens.leadSize
    }
    component ColorLine: RowLayout {
        id: line

        required property string side
        required property url shield
        required property var tally

        spacing: 0
        Accessible.role: Accessible.StaticText
        Accessible.name: qsTr("%1: won %L2, lost %L3, drawn %L4").arg(side).arg(tally.wins).arg(tally.losses).arg(tally.draws)

        Art {
            source: line.shield
            fillMode: Image.PreserveAspectFit
            Layout.preferredWidth: Tokens.leadSize
            Layout.preferredHeight: Tokens.leadSize
        }
        Label {
            text: line.side
            leftPadding: Tokens.gap
            Layout.fillWidth: true
            Accessible.ignored: true
        }
        Count { value: line.tally.wins }
        Count { value: line.tally.losses }
        Count { value: line.tally.draws }
    }
}
