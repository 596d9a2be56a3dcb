import QtQuick
import QtQuick.Layouts
import Parlor.Kit
import Parlor.Views

Page {
    id: page

    required property ChessMenuView view
    readonly property int side: Tokens.wide && !Tokens.compact ? Tokens.dp(64) : Tokens.margin

    objectName: "chessMenu"
    scroller: body

    NightScene {
        anchors.fill: parent
        clearHeight: column.y + body.y + body.contentHeight
    }
    ColumnLayout {
        id: column

        x: page.side - Tokens.margin
        y: Tokens.compact ? Tokens.tight : Tokens.wide ? Tokens.section : Tokens.margin
        width: Math.min(Tokens.wide ? page.width / 2 : page.width, Tokens.columnWidth)
        height: page.height - y
        spacing: Tokens.compact ? Tokens.tight : Tokens.margin

        PageHeader {
            page: page
            Layout.leftMargin: Tokens.margin
        }
        Scroller {
            id: body

            Layout.fillWidth: true
            Layout.fillHeight: true

            Blocks {
                of: page.view.blocks
            }
        }
    }
}
