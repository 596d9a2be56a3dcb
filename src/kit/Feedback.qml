pragma Singleton
import QtQuick

// What controls have to say besides drawing. The window turns it into sound and speech.
QtObject {
    signal pressed
    signal ticked
    // For a screen reader to say.
    signal announce(text: string)
    // The same for all the text that an item shows.
    signal readOut(passage: Item)
}
