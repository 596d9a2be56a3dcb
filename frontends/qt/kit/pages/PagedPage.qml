pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Parlor.Views

Page {
    id: page

    required property PagedPageView view
    readonly property int columnWidth: Math.min(view.broad && Tokens.wide && !Tokens.compact ? Tokens.dp(960) : Tokens.columnWidth,
                                                width - 2 * Tokens.margin)

    passage: scroller
    scroller: pager.currentItem as Scroller

    PageHeader {
        id: header

        x: Math.round((page.width - width) / 2)
        y: Tokens.compact ? Tokens.tight : Tokens.wide ? Tokens.section : Tokens.margin
        width: page.columnWidth
        page: page

        Section {
            text: (page.view.sheets.items[pager.index] as SheetView)?.name ?? ""
            Layout.fillWidth: false
        }
    }
    Pager {
        id: pager

        anchors.top: header.bottom
        anchors.bottom: parent.bottom
        anchors.topMargin: Tokens.gap
        anchors.bottomMargin: Tokens.margin
        width: page.width
        focus: true
        turner: page.view.turner

        Repeater {
            model: page.view.sheets

            Scroller {
                id: sheet

                required property SheetView item

                maximumWidth: page.columnWidth
                bottomInset: 0

                Blocks {
                    of: sheet.item.blocks
                }
            }
        }
    }
}
