import QtQuick
import QtQuick.Layouts
import Parlor.Kit
import Parlor.Views

// Level, score, clock and pause, over the level's progress and whatever is most urgent.
Item {
    id: header

    required property ScoreHeaderView view
    property real shownScore: view.points
    // For the numbers that the score passes through as it counts up.
    readonly property var locale: Qt.locale()
    readonly property point scorePoint: Qt.point(score.contentWidth / 2, score.y + score.height / 2)

    implicitHeight: footer.y + footer.height

    Behavior on shownScore { Ease { duration: Tokens.flight * 1.5 } }

    SlidingText {
        id: level

        x: Tokens.compact ? pause.x - width : 0
        y: Tokens.compact ? Tokens.hairline : 0
        text: header.view.level
        color: Tokens.rose
        font.pixelSize: Tokens.dp(Tokens.compact ? 12 : Tokens.wide ? 18 : 14)
        font.weight: Font.DemiBold
    }
    Heading {
        id: score

        objectName: "score"
        y: Tokens.compact ? 0 : level.height
        width: Math.min(clock.x, Tokens.compact ? level.x : clock.x) - Tokens.gap
        height: Tokens.compact ? Tokens.target : Math.round(font.pixelSize * 1.16)
        text: header.shownScore === header.view.points ? header.view.score
            : header.shownScore.toLocaleString(header.locale, "f", 0)
        font.pixelSize: Tokens.wide && !Tokens.compact ? Tokens.displaySize : Tokens.figureSize
        Accessible.name: header.view.spokenScore
    }
    Label {
        id: clock

        objectName: "clock"
        x: (Tokens.compact ? pause.x : parent.width) - width
        y: progress.y - height - (Tokens.compact ? Tokens.hairline : Tokens.gap)
        visible: text !== ""
        text: header.view.clock
        color: Tokens.secondaryText
        font.pixelSize: Tokens.compact ? Tokens.bodySize : Tokens.leadSize
        font.weight: Tokens.compact ? Font.Normal : Font.Light
        Accessible.name: header.view.spokenClock
    }
    IconButton {
        id: pause

        x: parent.width - width + Tokens.gap
        y: Tokens.compact ? 0 : -Tokens.gap
        visible: control.present
        control: header.view.pause
    }
    Meter {
        id: progress

        y: score.y + score.height + (Tokens.compact ? 0 : Tokens.tight)
        width: parent.width
        value: header.view.clearedShare
    }
    RowLayout {
        id: footer

        y: progress.y + progress.height + (Tokens.compact ? Tokens.hairline : Tokens.dp(6))
        width: parent.width

        Caption {
            text: header.view.tilesLeft
        }
        Caption {
            text: header.view.urgency
            color: header.view.critical ? Tokens.rose : Tokens.amber
            font.weight: Font.DemiBold
            horizontalAlignment: Text.AlignRight
            Layout.fillWidth: true
        }
        Item {
            visible: header.view.rocketArmed
            implicitWidth: archer.width

            Art {
                id: archer

                anchors.verticalCenter: parent.verticalCenter
                width: Tokens.dp(Tokens.compact ? 18 : 26)
                height: width
                name: "wordmonger/archer-ready"
            }
        }
    }
}
