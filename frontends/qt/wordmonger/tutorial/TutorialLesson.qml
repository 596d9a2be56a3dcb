import QtQuick
import Parlor.Kit
import Parlor.Views

// Lies over the board: dims all but the lesson's tiles, shows the gesture, and explains it.
Item {
    id: tutorial

    required property TutorialLessonView view
    required property int pitch
    required property bool timePasses
    readonly property rect spot: !view.hasGesture ? Qt.rect(0, 0, 0, 0)
        : Qt.rect(Math.min(view.fromColumn, view.toColumn) * pitch, view.row * pitch,
                  (Math.abs(view.fromColumn - view.toColumn) + 1) * pitch, pitch)
    // How far the hand has come, from 0 to 1.
    property real along: 0

    Shade { width: parent.width; height: tutorial.spot.top }
    Shade { y: tutorial.spot.bottom; width: parent.width; height: parent.height - y }
    Shade { y: tutorial.spot.top; width: tutorial.spot.left; height: tutorial.spot.height }
    Shade { x: tutorial.spot.right; y: tutorial.spot.top; width: parent.width - x; height: tutorial.spot.height }

    LessonBubble {
        x: Math.round((tutorial.width - width) / 2)
        y: Math.round(!tutorial.view.hasGesture ? (tutorial.height - height) / 2 : Math.min(tutorial.spot.bottom + tutorial.pitch * 0.9, tutorial.height - height))
        width: Math.min(Tokens.dialogWidth, tutorial.width - 2 * Tokens.gap)
        view: tutorial.view
        tailX: (tutorial.view.fromColumn + 0.5) * tutorial.pitch - x
    }
    Art {
        id: hand

        // The fingertip is at 38% of the picture's width.
        x: (tutorial.view.fromColumn + (tutorial.view.toColumn - tutorial.view.fromColumn) * tutorial.along + 0.5) * tutorial.pitch - width * 0.38
        y: (tutorial.view.row + 0.72) * tutorial.pitch
        width: tutorial.pitch
        height: width
        visible: tutorial.view.showsHand && !Tokens.keyboardInUse
        transformOrigin: Item.Top
        name: "wordmonger/hand"

        SequentialAnimation {
            running: hand.visible && !Tokens.reducedMotion && tutorial.timePasses
            loops: Animation.Infinite

            PropertyAction { target: tutorial; property: "along"; value: 0 }
            Ease { target: hand; property: "opacity"; from: 0; to: 1; duration: Tokens.page }
            Ease { target: hand; property: "scale"; from: 1; to: 0.85 }
            PauseAnimation { duration: tutorial.view.holds ? Tokens.flight * 1.5 : 0 }
            NumberAnimation { target: tutorial; property: "along"; to: 1; duration: Tokens.flight * 1.5; easing.type: Easing.InOutQuad }
            Ease { target: hand; property: "scale"; to: 1 }
            Ease { target: hand; property: "opacity"; to: 0; duration: Tokens.page }
        }
    }

    component Shade: Rectangle {
        color: Tokens.ground
        opacity: 0.72
    }
}
