import QtQuick

// Lays its visible children side by side at equal widths.
Item {
    id: row

    property int spacing: Tokens.gap

    function arrange(): void {
        const shown = Array.from(visibleChildren).filter(child => !(child instanceof Repeater))
        const step = (width + spacing) / Math.max(1, shown.length)
        let place = 0
        for (const child of shown) {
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
