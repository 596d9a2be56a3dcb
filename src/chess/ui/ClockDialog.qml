pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Parlor.Chess
import Parlor.Kit

// Sets the clocks: a preset or any time, for both sides or for each.
DetailDialog {
    id: dialog

    required property MatchSetup setup
    readonly property Words words: Words {}
    readonly property bool timed: setup.minutes > 0
    readonly property var minuteSteps: [1, 2, 3, 4, 5, 7, 10, 15, 20, 25, 30, 45, 60, 90, 120, 180]
    readonly property var incrementSteps: [0, 1, 2, 3, 5, 10, 15, 20, 30, 60]

    title: qsTr("clock")

    GridLayout {
        columns: 3
        rowSpacing: Tokens.compact ? Tokens.tight : Tokens.gap
        columnSpacing: rowSpacing

        Repeater {
            model: [[0, 0], [1, 0], [3, 2], [5, 0], [10, 5], [30, 0]]

            Choice {
                required property var modelData
                readonly property int minutes: modelData[0]
                readonly property int increment: modelData[1]

                objectName: "clock" + minutes
                text: dialog.words.allowance(minutes, increment)
                chosen: dialog.setup.minutes === minutes && dialog.setup.increment === increment && !dialog.setup.uneven
                fill: chosen ? Tokens.line : Tokens.raised
                Layout.fillWidth: true
                Layout.preferredWidth: 1
                Accessible.name: dialog.words.spokenAllowance(minutes, increment)
                onClicked: {
                    dialog.setup.uneven = false
                    dialog.setup.minutes = minutes
                    dialog.setup.increment = increment
                }
            }
        }
    }
    Toggle {
        objectName: "uneven"
        enabled: dialog.timed
        text: qsTr("sides differ")
        on: dialog.setup.uneven
        onClicked: {
            dialog.setup.otherMinutes = dialog.setup.minutes
            dialog.setup.otherIncrement = dialog.setup.increment
            dialog.setup.uneven = !on
        }
    }
    Section {
        visible: dialog.setup.uneven
        text: dialog.setup.twoPlayer ? dialog.words.side(dialog.setup.player) : qsTr("you")
        Layout.topMargin: 0
    }
    Minutes {
        objectName: "minutes"
        value: dialog.setup.minutes
        onStepped: to => dialog.setup.minutes = to
    }
    Increment {
        objectName: "increment"
        enabled: dialog.timed
        value: dialog.setup.increment
        onStepped: to => dialog.setup.increment = to
    }
    Section {
        visible: dialog.setup.uneven
        text: dialog.setup.twoPlayer ? dialog.words.side(dialog.setup.player === Chess.White ? Chess.Black : Chess.White) : qsTr("computer")
        Layout.topMargin: 0
    }
    Minutes {
        objectName: "otherMinutes"
        visible: dialog.setup.uneven
        value: dialog.setup.otherMinutes
        onStepped: to => dialog.setup.otherMinutes = to
    }
    Increment {
        objectName: "otherIncrement"
        visible: dialog.setup.uneven
        value: dialog.setup.otherIncrement
        onStepped: to => dialog.setup.otherIncrement = to
    }
    Paragraph {
        visible: !dialog.setup.uneven
        text: qsTr("3 + 2 means three minutes each, and an increment of two seconds for every move.")
        font.pixelSize: Tokens.captionSize
    }

    component Minutes: StepField {
        text: qsTr("time", "on a clock")
        steps: dialog.minuteSteps
        shown: dialog.words.allowance(value, 0)
    }
    component Increment: StepField {
        text: qsTr("increment")
        steps: dialog.incrementSteps
        shown: dialog.words.seconds(value)
    }
}
