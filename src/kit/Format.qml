pragma Singleton
import QtQuick

// Numbers as the player reads them.
QtObject {
    // Unlike a bare Qt.locale(), this follows a change of language.
    readonly property var locale: Qt.locale(Qt.uiLanguage)

    // 2:41, or 1:02:41 from an hour on.
    function clock(seconds: int): string {
        const two = number => String(number).padStart(2, "0")
        const minutes = Math.floor(seconds / 60)
        return (minutes < 60 ? minutes : Math.floor(minutes / 60) + ":" + two(minutes % 60)) + ":" + two(seconds % 60)
    }

    function tenths(number: real): string {
        return number.toLocaleString(locale, "f", 1)
    }
}
