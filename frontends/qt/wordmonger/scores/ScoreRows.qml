pragma ComponentBehavior: Bound
import QtQuick
import Parlor.Kit
import Parlor.Views

Column {
    id: table

    required property ScoreRowsView view

    spacing: Tokens.hairline

    Repeater {
        model: table.view.rows

        ScoreRow {
            required property ScoreRowView item

            width: table.width
            view: item
        }
    }
}
