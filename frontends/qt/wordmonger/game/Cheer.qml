import QtQuick
import Parlor.Kit
import Parlor.Views

// A celebration that springs in. What it says is announced by other means.
Rectangle {
    id: cheer

    required property CheerView view
    readonly property int count: view.count
    readonly property bool grand: view.size > 2

    objectName: "cheer"
    width: label.width + 2 * Tokens.margin
    height: label.height + Tokens.gap
    visible: view.present
    color: grand ? Tokens.amber : view.size > 1 ? Tokens.roseFill : Tokens.tileFace
    onCountChanged: spring.restart()

    Ease { id: spring; target: cheer; property: "scale"; from: 0.4; to: 1; duration: Tokens.page; easing.type: Easing.OutBack }

    Label {
        id: label
        anchors.centerIn: parent
        text: cheer.view.text
        color: cheer.view.size === 2 ? Tokens.text : Tokens.ink
        font.pixelSize: Tokens.dp((Tokens.compact ? 10 : 12) + cheer.view.size * (Tokens.compact ? 3 : 5))
        font.weight: Font.Bold
        Accessible.ignored: true
    }
}
