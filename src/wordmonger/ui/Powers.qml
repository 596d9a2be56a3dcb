pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Parlor.Kit
import Parlor.WordMonger

// Word and speed power, the way to the next hattrick, and the best word so far.
GridLayout {
    id: powers

    required property Run run

    columns: Tokens.compact ? 3 : 2
    columnSpacing: Tokens.compact ? Tokens.gap * 1.5 : Tokens.margin
    rowSpacing: Tokens.section

    Gauge {
        name: qsTr("word power")
        reading: Format.tenths(powers.run.readouts.wordPower)
        share: powers.run.readouts.wordPowerShare
        fill: Tokens.rose
    }
    Gauge {
        name: qsTr("speed power")
        reading: powers.run.readouts.speedPower
        share: powers.run.readouts.speedPowerShare
        fill: Tokens.blue
    }
    GridLayout {
        columns: Tokens.compact ? 1 : 2
        columnSpacing: Tokens.margin
        rowSpacing: Tokens.hairline
        Layout.fillWidth: !Tokens.compact
        Layout.preferredWidth: Tokens.compact ? -1 : 1

        Caption {
            text: qsTr("hattrick")
            Accessible.name: qsTr("hattrick, %1 of 3").arg(powers.run.readouts.longWords)
        }
        Row {
            spacing: Tokens.tight
            Layout.fillWidth: !Tokens.compact

            Repeater {
                model: 3

                Rectangle {
                    required property int index

                    width: Tokens.dp(14)
                    height: Tokens.compact ? Tokens.tight : width
                    color: index < powers.run.readouts.longWords ? Tokens.amber : Tokens.raised
                }
            }
        }
    }
    Caption {
        visible: !Tokens.compact
        text: powers.run.tally.bestWord === "" ? ""
            : qsTr("best %1 %L2").arg(powers.run.tally.bestWord).arg(powers.run.tally.bestPoints)
        horizontalAlignment: Text.AlignRight
        Layout.fillWidth: true
        Layout.preferredWidth: 1
    }

    component Gauge: ColumnLayout {
        id: gauge

        property string name
        property string reading
        property alias share: meter.value
        property alias fill: meter.fill

        spacing: Tokens.compact ? Tokens.hairline : Tokens.dp(6)
        Layout.fillWidth: true
        Layout.preferredWidth: 1

        RowLayout {
            Caption {
                text: gauge.name
                Layout.fillWidth: true
                Accessible.name: gauge.name + ", " + gauge.reading
            }
            Caption {
                visible: !Tokens.compact
                text: gauge.reading
                color: Tokens.text
                Accessible.ignored: true
            }
        }
        Meter {
            id: meter

            implicitHeight: Tokens.dp(Tokens.compact ? 4 : 6)
            Layout.fillWidth: true
        }
    }
}
