import QtQuick
import Parlor.Kit
import Parlor.Views

// The coach's card as a block.
CoachCard {
    required property CoachRemarkView view

    remark: view
    lines: Tokens.wide && !Tokens.compact ? 2 : 3
}
