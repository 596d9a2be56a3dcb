pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Parlor.Kit
import Parlor.Views

// Word and speed power, the way to the next hattrick, and the best word so far.
GridLayout {
    id: powers

    required property PowerMetersView view

    columns: Tokens.compact ? 3 : 2
    columnSpacing: Tokens.compact ? Tokens.gap * 1.5 : Tokens.margin
    rowSpacing: Tokens.wide ? Tokens.section : Tokens.gap

    Gauge {
        view: powers.view.wordPower
        fill: Tokens.rose
    }
    Gauge {
        view: powers.view.speedPower
        fill: Tokens.blue
    }
    GridLayout {
        columns: Tokens.compact ? 1 : 2
        columnSpacing: Tokens.margin
        rowSpacing: Tokens.hairline
        Layout.fillWidth: !Tokens.compact
        Layout.preferredWidth: Tokens.compact ? -1 : 1

        Caption {
            text: powers.view.hattrick
            Accessible.name: powers.view.spokenHattrick
        }
        Row {
            spacing: Tokens.tight
            Layout.fillWidth: !Tokens.compact

            Repeater {
                model: powers.view.longWordsNeeded

                Rectangle {
                    required property int index

                    width: Tokens.dp(14)
                    height: Tokens.compact ? Tokens.tight : width
                    color: index < powers.view.longWords ? Tokens.amber : Tokens.raised
                }
            }
        }
    }
    Caption {
        visible: !Tokens.compact
        text: powers.view.bestWord
        horizontalAlignment: Text.AlignRight
        Layout.fillWidth: true
        Layout.preferredWidth: 1
    }

    component Gauge: ColumnLayout {
        id: gauge

        required property PowerGaugeView view
        property alias fill: meter.fill

        spacing: Tokens.compact ? Tokens.hairline : Tokens.dp(6)
        Layout.fillWidth: true
        Layout.preferredWidth: 1

        RowLayout {
            Caption {
                text: gauge.view.name
                Layout.fillWidth: true
                Accessible.name: gauge.view.name + ", " + gauge.view.reading
            }
            Caption {
                visible: !Tokens.compact
                text: gauge.view.reading
                color: Tokens.text
                Accessible.ignored: true
            }
        }
        Meter {
            id: meter

            value: gauge.view.share
            implicitHeight: Tokens.dp(Tokens.compact ? 4 : 6)
            Layout.fillWidth: true
        }
    }
}
