import QtQuick
import Parlor.Kit
import Parlor.Views

Page {
    id: page

    required property WordMongerRulesView view

    objectName: "rulesPage"
    passage: scroller
    scroller: (pager.currentItem as RuleSheet)?.scroller ?? null

    PageHeader {
        id: header

        x: Tokens.wide && !Tokens.compact ? Tokens.dp(64) : Tokens.margin
        y: Tokens.compact ? Tokens.tight : Tokens.wide ? Tokens.section : Tokens.margin
        width: page.width - 2 * x
        page: page
    }
    Pager {
        id: pager

        objectName: "pager"
        anchors.fill: parent
        anchors.topMargin: header.y + header.height + (Tokens.compact ? Tokens.tight : Tokens.margin)
        anchors.bottomMargin: Tokens.wide ? Tokens.section : Tokens.margin
        focus: true
        turner: page.view.turner

        Repeater {
            model: page.view.sheets

            RuleSheet {
                required property RuleSheetView item

                view: item
            }
        }
    }
}
