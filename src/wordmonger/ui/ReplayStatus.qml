import QtQuick
import Parlor.Kit
import Parlor.WordMonger

// Why a replay is not ready, if it is not.
Paragraph {
    required property Replay replay

    function reason(status: int): string {
        switch (status) {
        case Replay.Checking: return qsTr("Checking every move…")
        case Replay.CannotOpen: return qsTr("This file does not exist, or you may not read it.")
        case Replay.NoBeginning: return qsTr("The beginning of this run was not recorded, so it cannot be shown again. Your next run will be.")
        case Replay.Unreadable: return qsTr("This file is not a replay, or it has been cut short or altered.")
        case Replay.TooLarge: return qsTr("This file is too large to be a replay.")
        case Replay.OtherRules: return qsTr("This run was played under another version of the rules, so it cannot be shown again here.")
        case Replay.OtherLexicon: return qsTr("This run was played with another word list, so it cannot be shown again here.")
        case Replay.WrongScore: return qsTr("This replay has been altered: its moves do not give the result that it claims.")
        }
        return ""
    }

    objectName: "replayStatus"
    visible: text !== ""
    text: reason(replay.status)
    color: replay.status === Replay.Checking ? Tokens.secondaryText : Tokens.amber
    Accessible.role: Accessible.AlertMessage
}
