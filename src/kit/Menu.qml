import QtQuick
import QtQuick.Layouts

// A column whose lines sweep in one after another.
ColumnLayout {
    id: menu

    // Milliseconds into the sweep.
    property real elapsed: 0

    spacing: Tokens.compact ? 0 : Tokens.tight
    onVisibleChanged: if (visible) sweep.restart()
    onElapsedChanged: {
        for (let index = 0; index < children.length; ++index) {
            const done = Tokens.reducedMotion ? 1 : (elapsed - index * Tokens.stagger) / Tokens.page
            const left = Math.pow(1 - Math.max(0, Math.min(1, done)), 3)
            const shift = children[index].transform[0] as Translate
            if (shift)
                shift.x = left * Tokens.target * 2
        }
    }
    Component.onCompleted: {
        for (let index = 0; index < children.length; ++index)
            children[index].transform = [shiftComponent.createObject(children[index])]
        sweep.start()
    }

    Component {
        id: shiftComponent

        Translate {}
    }
    NumberAnimation {
        id: sweep

        target: menu
        property: "elapsed"
        from: 0
        to: duration
        duration: Tokens.page + Tokens.stagger * menu.children.length
    }
}
