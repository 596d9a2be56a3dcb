import QtQuick
import Parlor.Kit

Page {
    id: page

    objectName: "rulesPage"
    title: qsTr("rules")
    passage: scroller
    scroller: (pager.currentItem as Rule)?.scroller ?? null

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
        onFinished: page.close()

        RuleWords {}
        RuleGestures {}
        RuleKeyboard {}
        RuleScore {}
        RuleBonus {}
        RuleLevels {}
        RuleBombs {}
        RuleLocks {}
        RuleRocket {}
        RuleChicken {}
    }
}
