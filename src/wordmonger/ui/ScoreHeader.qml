import QtQuick
import QtQuick.Layouts
import Parlor.Kit
import Parlor.WordMonger

// Level, score, clock and pause, over the level's progress and whatever is most urgent.
Item {
    id: header

    required property Run run
    property real shownScore: run.tally.points
    readonly property point scorePoint: Qt.point(score.contentWidth / 2, score.y + score.height / 2)

    function urgency(): string {
        if (run.phase === Run.Over)
            return ""
        if (run.readouts.bombWarning)
            return qsTr("watch out! %1 s").arg(run.readouts.bombSeconds)
        if (run.readouts.rushSeconds > 0)
            return qsTr("rush · %1 s").arg(run.readouts.rushSeconds)
        if (run.readouts.bombSeconds > 0)
            return qsTr("bomb · %1 s").arg(run.readouts.bombSeconds)
        if (run.readouts.rocketArmed)
            return qsTr("%n slide(s) · rocket armed", "", run.readouts.slides)
        return ""
    }

    implicitHeight: footer.y + footer.height

    Behavior on shownScore { Ease { duration: Tokens.flight * 1.5 } }

    SlidingText {
        id: level

        x: Tokens.compact ? pause.x - width : 0
        y: Tokens.compact ? Tokens.hairline : 0
        text: qsTr("level %1").arg(header.run.tally.level)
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
        text: qsTr("%L1").arg(Math.round(header.shownScore))
        font.pixelSize: Tokens.wide && !Tokens.compact ? Tokens.displaySize : Tokens.figureSize
        Accessible.name: qsTr("score %L1").arg(header.run.tally.points)
    }
    Label {
        id: clock

        objectName: "clock"
        x: (Tokens.compact ? pause.x : parent.width) - width
        y: progress.y - height - (Tokens.compact ? Tokens.hairline : Tokens.gap)
        visible: !header.run.readouts.relaxed
        text: Format.clock(header.run.tally.seconds)
        color: Tokens.secondaryText
        font.pixelSize: Tokens.compact ? Tokens.bodySize : Tokens.leadSize
        font.weight: Tokens.compact ? Font.Normal : Font.Light
        Accessible.name: qsTr("time %1").arg(text)
    }
    IconButton {
        id: pause

        objectName: "pause"
        x: parent.width - width + Tokens.gap
        y: Tokens.compact ? 0 : -Tokens.gap
        visible: !header.run.watched
        glyph: "pause"
        text: qsTr("pause")
        onClicked: header.run.pause()
    }
    Meter {
        id: progress

        y: score.y + score.height + (Tokens.compact ? 0 : Tokens.tight)
        width: parent.width
        value: header.run.readouts.clearedShare
    }
    RowLayout {
        id: footer

        y: progress.y + progress.height + (Tokens.compact ? Tokens.hairline : Tokens.dp(6))
        width: parent.width

        Caption {
            text: qsTr("%n tile(s) left", "", header.run.readouts.tilesLeft)
        }
        Caption {
            text: header.urgency()
            color: header.run.readouts.bombWarning ? Tokens.rose : Tokens.amber
            font.weight: Font.DemiBold
            horizontalAlignment: Text.AlignRight
            Layout.fillWidth: true
        }
        Item {
            visible: header.run.readouts.rocketArmed
            implicitWidth: archer.width

            Art {
                id: archer

                anchors.verticalCenter: parent.verticalCenter
                width: Tokens.dp(Tokens.compact ? 18 : 26)
                height: width
                source: "art/archer-ready.svg"
            }
        }
    }
}
