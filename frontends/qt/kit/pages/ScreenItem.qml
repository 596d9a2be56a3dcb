import QtQuick
import Parlor.Host
import Parlor.Views

// Draws the page or dialog at one place on the stack.
Drawn {
    required property LayerView place
    readonly property ScreenView screen: App.screen(place.key) as ScreenView

    view: screen?.content ?? null
}
