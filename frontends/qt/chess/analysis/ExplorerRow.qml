import QtQuick
import QtQuick.Layouts
import Parlor.Kit
import Parlor.Views

// A move of the explorer, over a bar for how many would play it.
Pressable {
    id: row

    required property ExplorerRowView view

    control: view.control
    fill: Tokens.panel
    horizontalPadding: Tokens.gap
    implicitHeight: Math.max(Tokens.dp(Tokens.compact ? 30 : 36), implicitContentHeight + Tokens.gap)

    contentItem: RowLayout {
        spacing: Tokens.gap

        Label {
            text: row.text
            font.weight: Font.DemiBold
            Layout.minimumWidth: Tokens.dp(Tokens.compact ? 40 : 52)
            Accessible.ignored: true
        }

        ColumnLayout {
            spacing: 0

            Words { text: row.view.name; visible: text !== "" || row.view.record === ""; Layout.fillWidth: true }
            Words { text: row.view.record; visible: text !== ""; color: Tokens.amber; Layout.fillWidth: true }
        }

        Words { text: row.view.shareText; color: Tokens.text }
    }

    Meter {
        anchors.bottom: parent.bottom
        width: parent.width
        height: Tokens.dp(3)
        color: Tokens.clear
        value: row.view.share
    }

    component Words: Caption {
        wrapMode: Text.Wrap
        Accessible.ignored: true
    }
}
