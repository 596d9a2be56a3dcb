import QtQuick
import QtQuick.Layouts
import Parlor.Kit
import Parlor.Views

Page {
    id: page

    required property PracticeSummaryView view

    objectName: "practicePage"

    ColumnLayout {
        x: Math.round((page.width - width) / 2)
        y: Tokens.compact ? Tokens.tight : Tokens.wide ? Tokens.section : Tokens.margin
        width: Math.min(Tokens.dialogWidth, page.width - 2 * Tokens.margin)
        height: page.height - y - (Tokens.wide ? Tokens.section : Tokens.margin)
        spacing: Tokens.gap

        PageHeader {
            page: page
            Layout.fillHeight: false
        }
        Item {
            Layout.fillWidth: true
            Layout.fillHeight: true

            Column {
                anchors.verticalCenter: parent.verticalCenter
                width: parent.width
                spacing: Tokens.gap

                PictureBlock {
                    width: parent.width
                    topPadding: 0
                    view: page.view.picture
                }
                Paragraph {
                    width: parent.width
                    visible: text !== ""
                    text: page.view.warning
                    color: Tokens.amber
                    horizontalAlignment: Text.AlignHCenter
                }
            }
        }
        Item {
            implicitHeight: search.visible ? search.implicitHeight : totals.implicitHeight
            Layout.fillWidth: true

            ProgressBlock {
                id: search

                objectName: "mining"
                width: parent.width
                visible: view.present
                view: page.view.search
            }
            PuzzleFigures {
                id: totals

                width: parent.width
                figures: page.view.figures
            }
        }
        Buttons {
            of: page.view.buttons
            Layout.fillWidth: true
            Layout.topMargin: Tokens.gap
        }
    }
}
