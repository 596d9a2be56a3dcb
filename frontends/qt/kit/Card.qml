import QtQuick
import QtQuick.Layouts

// A panel with a coloured edge, around a column of its children.
Rectangle {
    id: card

    default property alias content: column.data
    property color edge: Tokens.accent
    property int padding: Tokens.dp(Tokens.compact ? 8 : 12)
    property alias spacing: column.spacing

    implicitHeight: column.implicitHeight + 2 * padding
    color: Tokens.panel
    Layout.fillWidth: true

    Rectangle {
        width: Tokens.tight
        height: parent.height
        color: card.edge
    }
    ColumnLayout {
        id: column

        x: Tokens.tight + card.padding
        width: parent.width - x - card.padding
        anchors.verticalCenter: parent.verticalCenter
        spacing: Tokens.tight
    }
}
