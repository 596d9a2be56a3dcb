import QtQuick
import Parlor.Kit
import Parlor.Views

// The coach's card, as tall as its words need.
CoachCard {
    required property CoachPromptView view

    remark: view.remark
    lines: 0
    textSize: Tokens.dp(Tokens.compact ? 12 : Tokens.wide ? 18 : 15)
}
