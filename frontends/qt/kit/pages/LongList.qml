pragma ComponentBehavior: Bound
import QtQuick
import Parlor.Host
import Parlor.Views

// A list of any length, whose rows are asked for as they come into sight.
List {
    id: list

    required property LongListView view
    // Rows are centred, which leaves room for the scroll bar.
    property int rowWidth: width
    readonly property int firstGiven: (view.rows.items[0] as ListRowView)?.key ?? 0
    // The height of the latest row that was drawn, for those that have not been given yet.
    property real usualHeight: Tokens.target

    objectName: view.key
    spacing: Tokens.gap
    bottomMargin: Tokens.margin
    focus: view.present
    highlightResizeDuration: 0
    Accessible.name: view.label
    model: RowCount { count: list.view.count }

    delegate: FocusScope {
        id: row

        required property int index
        readonly property ListRowView given: (list.view.rows.items[index - list.firstGiven] as ListRowView) ?? null

        width: list.width
        height: drawn.drawing ? drawn.implicitHeight : list.usualHeight
        onHeightChanged: if (drawn.drawing && height > 0) list.usualHeight = height
        Component.onCompleted: if (!given) App.choose(list.view.key, index)

        Drawn {
            id: drawn

            x: Math.round((list.width - width) / 2)
            width: list.rowWidth
            view: row.given?.content ?? null
            onViewChanged: if (drawing) drawing.focus = true
        }
    }
}
