import QtQuick
import QtQuick.Layouts
import Parlor.Kit
import Parlor.WordMonger

// What the tutorial says, in a bubble whose tail points up at `tailX`.
Rectangle {
    id: bubble

    required property Run run
    property real tailX: 0
    readonly property int lesson: run.lesson
    readonly property bool last: run.lesson === Run.Farewell
    readonly property int padding: Tokens.dp(Tokens.compact ? 8 : 16)

    function headline(): string {
        switch (run.lesson) {
        case Run.Swap:
            return qsTr("swap two tiles")
        case Run.Word:
            return qsTr("play a word")
        case Run.Slide:
            return qsTr("a bomb! slide it")
        case Run.Defuse:
            return qsTr("defuse it")
        }
        return qsTr("you are ready")
    }

    function advice(): string {
        const keys = Tokens.keyboardInUse
        switch (run.lesson) {
        case Run.Swap:
            return keys ? qsTr("With the cursor on the N, press Shift and the left arrow.") : qsTr("Drag the N onto the O beside it.")
        case Run.Word:
            return keys ? qsTr("Press Space on the F, go right to the N, and press Enter.") : qsTr("Drag across F, U and N, and let go.")
        case Run.Slide:
            return keys ? qsTr("Common words light bombs. Carry the B four cells left with Shift and the left arrow.")
                        : qsTr("Common words light bombs. Hold the B until it lifts, then drag it to the first O.")
        case Run.Defuse:
            return qsTr("Any word puts out a bomb that it contains. Play BOOM.")
        }
        return qsTr("Rare words and gems pay the most. Clear the tiles to reach the next level, and never let a fuse burn down.")
    }

    height: column.implicitHeight + 2 * padding
    color: Tokens.panel
    border.color: Tokens.rose
    border.width: Tokens.hairline
    onLessonChanged: reading.restart()
    onLastChanged: if (last) leave.forceActiveFocus()
    Component.onCompleted: {
        reading.restart()
        if (last)
            leave.forceActiveFocus()
    }

    // Lets the news of the move that ended the last lesson be said first.
    Timer {
        id: reading

        interval: 0
        onTriggered: Feedback.readOut(column)
    }
    Rectangle {
        x: Math.max(width, Math.min(bubble.width - 2 * width, bubble.tailX - width / 2))
        y: -height / 2
        width: Tokens.dp(14)
        height: width
        rotation: 45
        visible: !bubble.last
        z: -1
        color: Tokens.rose
    }
    ColumnLayout {
        id: column

        x: bubble.padding
        y: bubble.padding
        width: bubble.width - 2 * x
        spacing: Tokens.tight

        Heading {
            objectName: "lesson"
            text: bubble.headline()
            font.pixelSize: Tokens.dp(Tokens.compact ? 18 : 28)
            Layout.fillWidth: true
        }
        Paragraph {
            objectName: "advice"
            text: bubble.advice()
            color: Tokens.text
            font.pixelSize: Tokens.compact ? Tokens.dp(13) : Tokens.bodySize
        }
        Button {
            id: leave

            objectName: "leaveTutorial"
            text: bubble.last ? qsTr("play") : qsTr("skip tutorial")
            primary: bubble.last
            horizontalPadding: Tokens.margin
            Layout.topMargin: Tokens.tight
            Layout.fillWidth: bubble.last
            Layout.alignment: Qt.AlignRight
            onClicked: bubble.run.leaveTutorial()
        }
    }
}
