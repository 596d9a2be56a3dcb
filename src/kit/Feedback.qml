pragma Singleton
import QtQuick

// What controls have to say besides drawing. The window turns it into sound.
QtObject {
    signal pressed
    signal ticked
}
