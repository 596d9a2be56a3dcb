import QtQuick
import QtQuick.Layouts
import Parlor.Kit
import Parlor.Views

// What the tutorial says, in a bubble whose tail points up at `tailX`.
Rectangle {
    id: bubble

    required property TutorialLessonView view
    property real tailX: 0
    readonly property string headline: view.headline
    readonly property bool last: !view.hasGesture
    readonly property int padding: Tokens.dp(Tokens.compact ? 8 : 16)

    height: column.implicitHeight + 2 * padding
    color: Tokens.panel
    border.color: Tokens.rose
    border.width: Tokens.hairline
    onHeadlineChanged: reading.restart()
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
            text: bubble.headline
            font.pixelSize: Tokens.dp(Tokens.compact ? 18 : 28)
            Layout.fillWidth: true
        }
        Paragraph {
            objectName: "advice"
            text: Tokens.keyboardInUse ? bubble.view.keyAdvice : bubble.view.advice
            color: Tokens.text
            font.pixelSize: Tokens.compact ? Tokens.dp(13) : Tokens.bodySize
        }
        Button {
            id: leave

            control: bubble.view.leave
            horizontalPadding: Tokens.margin
            Layout.topMargin: Tokens.tight
            Layout.fillWidth: bubble.last
            Layout.alignment: Qt.AlignRight
        }
    }
}
