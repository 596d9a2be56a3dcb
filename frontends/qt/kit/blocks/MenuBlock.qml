pragma ComponentBehavior: Bound
import QtQuick
import Parlor.Views

Column {
    id: block

    required property MenuBlockView view
    // Milliseconds since the links began to sweep in, one after another.
    property real elapsed

    spacing: Tokens.compact ? 0 : Tokens.tight
    onVisibleChanged: if (visible) sweep.restart()

    NumberAnimation on elapsed {
        id: sweep

        from: 0
        to: Tokens.page + Tokens.stagger * block.view.links.count
        duration: to
    }

    Repeater {
        model: block.view.links

        MenuLink {
            id: link

            required property ControlView item
            required property int index
            readonly property real arrived: Tokens.reducedMotion || !sweep.running ? 1
                : Math.max(0, Math.min(1, (block.elapsed - index * Tokens.stagger) / Tokens.page))

            x: -leftPadding
            width: block.width + leftPadding
            control: item
            size: Tokens.compact || block.view.small ? Tokens.headlineSize : Tokens.dp(36)
            transform: Translate { x: Math.pow(1 - link.arrived, 3) * Tokens.target * 2 }
        }
    }
}
