import QtQuick
import Parlor.Views

// The root of a page's drawing.
KeyScope {
    id: page

    // Its place on the stack, which the Navigator gives it.
    readonly property LayerView place: (parent as ScreenItem)?.place ?? null
    readonly property string title: place?.title ?? ""
    // Whether nothing covers it.
    readonly property bool current: place !== null && place.present && place.top
    // Text that a screen reader reads out on arrival, and when another takes its place.
    property Item passage: null

    focus: true
    onPassageChanged: if (current) Feedback.readOut(passage)
    onCurrentChanged: if (current) Feedback.readOut(passage)
    Accessible.role: Accessible.Pane
    Accessible.name: title
}
