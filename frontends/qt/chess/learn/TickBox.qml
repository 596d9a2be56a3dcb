import QtQuick
import Parlor.Kit
import Parlor.Views

Rectangle {
    id: box

    // A `TaskState`.
    required property int task
    readonly property bool done: task === TaskState.Done

    implicitWidth: Tokens.dp(18)
    implicitHeight: implicitWidth
    color: done ? Tokens.lessons : Tokens.clear
    border.width: done ? 0 : Tokens.hairline
    border.color: task === TaskState.Next ? Tokens.accent : Tokens.evenShare

    Art {
        anchors.fill: parent
        anchors.margins: Tokens.hairline
        name: box.done ? "icons/check" : ""
    }
}
