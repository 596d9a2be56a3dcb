import QtQuick
import QtQuick.Layouts
import Parlor.Chess
import Parlor.Kit

// A trophy, its medal, and what earns the next one.
Rectangle {
    id: tile

    required property var trophy
    readonly property Words words: Words {}
    readonly property bool won: trophy.medal !== Records.NoMedal
    readonly property string medal: [qsTr("not yet won"), qsTr("bronze"), qsTr("silver"), qsTr("gold")][trophy.medal]
    readonly property string name: {
        switch (trophy.feat) {
        case Records.WinAsBlack: return qsTr("black knight")
        case Records.Streak: return qsTr("on a roll")
        case Records.QuickMate: return qsTr("quick mate")
        case Records.PlayGames: return qsTr("veteran")
        }
        return qsTr("beat %1", "a level").arg(words.level(trophy.level))
    }
    readonly property string task: {
        switch (trophy.feat) {
        case Records.WinAsBlack: return qsTr("win %n game(s) as black", "", trophy.goal)
        case Records.Streak: return qsTr("win %n game(s) in a row", "", trophy.goal)
        case Records.QuickMate: return qsTr("mate by move %L1, unassisted").arg(trophy.goal)
        case Records.PlayGames: return qsTr("finish %n game(s)", "", trophy.goal)
        }
        return [qsTr("win a game"), qsTr("win without a hint or an undo")][trophy.medal]
               ?? qsTr("win unassisted with each colour")
    }
    readonly property string hint: trophy.medal === Records.Gold ? qsTr("done: %1").arg(task) : won ? qsTr("next: %1").arg(task) : task

    implicitHeight: content.implicitHeight + 2 * Tokens.gap
    color: Tokens.panel
    Layout.fillWidth: true
    Layout.fillHeight: true
    Layout.preferredWidth: 1
    Accessible.role: Accessible.StaticText
    Accessible.name: `${name}, ${medal}, ${hint}`

    RowLayout {
        id: content

        anchors.fill: parent
        anchors.margins: Tokens.gap
        spacing: Tokens.margin

        Art {
            source: `art/trophy-${["none", "bronze", "silver", "gold"][tile.trophy.medal]}.svg`
            Layout.preferredWidth: Tokens.dp(Tokens.compact ? 40 : Tokens.wide ? 80 : 52)
            Layout.preferredHeight: Layout.preferredWidth
        }
        ColumnLayout {
            spacing: 0

            RowLayout {
                Label {
                    text: tile.name
                    font.weight: tile.won ? Font.DemiBold : Font.Normal
                    wrapMode: Text.Wrap
                    Layout.fillWidth: true
                    Accessible.ignored: true
                }
                Caption {
                    visible: tile.won
                    text: tile.medal
                    color: Tokens.accent
                    rightPadding: Tokens.tight
                    Accessible.ignored: true
                }
            }
            Paragraph {
                text: tile.hint
                font.pixelSize: Tokens.captionSize
                Accessible.ignored: true
            }
        }
    }
}
