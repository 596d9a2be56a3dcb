import QtQuick
import QtQuick.Layouts
import Parlor.Kit
import Parlor.Views

Card {
    id: card

    required property ReplayCardView view
    readonly property int kind: view.kind

    objectName: view.key
    edge: kind === ReplayCardKind.LastRun ? Tokens.accent : kind === ReplayCardKind.Passed ? Tokens.green : Tokens.amber
    onKindChanged: if (kind !== ReplayCardKind.LastRun) reveal.restart()

    RowLayout {
        visible: card.view.score.present

        Figure {
            objectName: card.view.key + "Score"
            name: card.view.score.name
            value: card.view.score.value
            Layout.preferredWidth: 2
        }
        Figure {
            visible: card.view.time.present
            name: card.view.time.name
            value: card.view.time.value
        }
    }
    Paragraph {
        objectName: "replayStatus"
        visible: text !== ""
        text: card.view.status
        color: card.kind === ReplayCardKind.Checking ? Tokens.secondaryText : Tokens.amber
        Accessible.role: Accessible.AlertMessage
    }
    Buttons {
        of: card.view.buttons
        visible: of.count > 0
        Layout.fillWidth: true
        Layout.topMargin: Tokens.tight
    }
    Reveal {
        id: reveal

        target: card
    }
}
