import QtQuick
import QtQuick.Layouts
import Parlor.Chess
import Parlor.Kit

// The clock and the variant of a game that is about to start.
ColumnLayout {
    id: options

    required property MatchSetup setup
    readonly property Words words: Words {}
    readonly property string clocks: words.allowance(setup.minutes, setup.increment)
                                     + (setup.uneven ? " / " + words.allowance(setup.otherMinutes, setup.otherIncrement) : "")

    spacing: 0

    Pressable {
        id: clock

        objectName: "clock"
        text: qsTr("clock")
        horizontalPadding: Tokens.gap
        Layout.fillWidth: true
        Layout.leftMargin: -leftPadding
        Layout.rightMargin: -rightPadding
        Accessible.description: options.words.spokenAllowance(options.setup.minutes, options.setup.increment)
            + (options.setup.uneven ? "; " + options.words.spokenAllowance(options.setup.otherMinutes, options.setup.otherIncrement) : "")
        onClicked: dialog.openFrom(clock)

        contentItem: RowLayout {
            spacing: Tokens.tight

            Label {
                text: clock.text
                Layout.fillWidth: true
                Accessible.ignored: true
            }
            Label {
                objectName: "clockChoice"
                text: options.clocks
                color: options.setup.minutes > 0 ? Tokens.accent : Tokens.secondaryText
                Accessible.ignored: true
            }
            Art {
                source: "qrc:/qt/qml/Parlor/Kit/art/forward.svg"
                Layout.preferredWidth: Tokens.leadSize
                Layout.preferredHeight: Tokens.leadSize
            }
        }
    }
    Toggle {
        objectName: "chess960"
        text: qsTr("Chess960")
        on: options.setup.chess960
        Accessible.description: qsTr("the back row is shuffled")
        onClicked: options.setup.chess960 = !on
    }
    ClockDialog {
        id: dialog

        setup: options.setup
    }
}
