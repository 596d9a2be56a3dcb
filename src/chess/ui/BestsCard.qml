import QtQuick
import QtQuick.Layouts
import Parlor.Kit

// The streaks and the fastest win at one level, or at them all.
Card {
    id: card

    required property string title
    required property var standing

    edge: standing.total.wins > 0 ? Tokens.accent : Tokens.line
    padding: Tokens.wide ? Tokens.section : Tokens.compact ? Tokens.gap : Tokens.margin
    Layout.fillHeight: true
    Layout.preferredWidth: 1

    Label {
        text: card.title
        font.weight: Font.DemiBold
        Accessible.role: Accessible.Heading
    }
    RowLayout {
        Figure {
            value: qsTr("%L1").arg(card.standing.streak)
            name: qsTr("streak now")
        }
        Figure {
            value: qsTr("%L1").arg(card.standing.bestStreak)
            name: qsTr("best streak")
        }
        Figure {
            value: card.standing.total.wins > 0 ? qsTr("%n move(s)", "", card.standing.fastestMoves) : "–"
            name: card.standing.fastestAssisted ? qsTr("fastest win, assisted") : qsTr("fastest win")
            Layout.preferredWidth: 1.3
        }
    }
}
