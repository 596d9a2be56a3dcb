pragma Singleton
import QtQuick

// Asks the window to have a screen reader read what is drawn.
QtObject {
    signal announce(text: string)
    // All the text that an item shows.
    signal readOut(passage: Item)
}
