import QtQuick

// Lays its visible children side by side at equal widths.
Item {
    id: row

    property int spacing: Tokens.gap

    function arrange(): void {
        const step = (width + spacing) / Math.max(1, visibleChildren.length)
        let place = 0
        for (let index = 0; index < visibleChildren.length; ++index) {
            const child = visibleChildren[index]
            child.x = Math.round(place * step)
            child.width = Math.round(++place * step) - spacing - child.x
            child.height = height
        }
    }

    implicitHeight: Tokens.target
    onWidthChanged: arrange()
    onHeightChanged: arrange()
    onSpacingChanged: arrange()
    onVisibleChildrenChanged: arrange()
    Component.onCompleted: arrange()
}
