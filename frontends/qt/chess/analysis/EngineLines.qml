pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlor.Kit
import Parlor.Views

// The engine's best lines, each after its score.
Column {
    id: block

    required property EngineLinesView view

    Repeater {
        model: block.view.lines

        Pressable {
            id: row

            required property EngineLineView item

            control: item.control
            width: block.width
            height: Tokens.dp(Tokens.wide && !Tokens.compact ? 30 : 25)

            contentItem: RowLayout {
                spacing: Tokens.gap

                Rectangle {
                    color: row.item.whiteLeads && row.item.score !== "" ? Tokens.whiteShare : Tokens.blackShare
                    Layout.preferredWidth: Tokens.dp(Tokens.compact ? 38 : 46)
                    Layout.preferredHeight: row.height - Tokens.tight

                    Words {
                        anchors.centerIn: parent
                        text: row.item.score
                        color: row.item.whiteLeads ? Tokens.ink : Tokens.text
                        font.weight: Font.Bold
                    }
                }

                Words { text: row.text; color: Tokens.text; fontSizeMode: Text.HorizontalFit; minimumPixelSize: Tokens.dp(8); Layout.fillWidth: true }
                Words { text: row.item.depth; visible: !Tokens.compact; font.pixelSize: Tokens.dp(11) }
            }
        }
    }

    component Words: Caption {
        Accessible.ignored: true
    }
}
