import QtQuick
import QtQuick.Layouts
import Parlor.Kit
import Parlor.Platform

// Takes a player's name, and says so when it reaches the limit.
ColumnLayout {
    id: entry

    property bool cut: false
    property alias placeholderText: field.placeholderText

    signal edited(name: string)
    signal accepted

    // Offers `name`, selected so that typing replaces it.
    function offer(name: string): void {
        cut = false
        field.text = name
        field.forceActiveFocus()
        field.selectAll()
    }

    spacing: Tokens.hairline

    NameRules {
        id: rules
    }
    TextField {
        id: field

        objectName: "name"
        placeholderText: qsTr("your name")
        inputMethodHints: Qt.ImhNoPredictiveText
        onTextEdited: {
            const typed = rules.printable(text)
            const kept = rules.fitted(typed)
            if (kept !== text)
                text = kept
            entry.cut = kept !== typed
            entry.edited(kept)
        }
        onAccepted: entry.accepted()
    }
    Paragraph {
        visible: entry.cut
        text: qsTr("The limit is %L1 characters.").arg(rules.limit)
        color: Tokens.amber
        font.pixelSize: Tokens.captionSize
        Accessible.role: Accessible.AlertMessage
    }
}
