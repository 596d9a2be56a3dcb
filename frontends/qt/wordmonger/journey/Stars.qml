pragma ComponentBehavior: Bound
import QtQuick
import Parlor.Kit

// Pictures of stars, side by side.
Row {
    id: row

    required property list<string> names
    required property int size

    Repeater {
        model: row.names

        Art {
            required property string modelData

            width: row.size
            height: width
            name: modelData
        }
    }
}
