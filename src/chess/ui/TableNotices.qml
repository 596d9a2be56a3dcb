import QtQuick
import Parlor.Chess
import Parlor.Kit

// Tells the player what the board cannot show: a refused draw, an engine's failure, how to castle in Chess960.
Toast {
    id: notices

    required property Table table
    required property bool listening
    readonly property Words words: Words {}
    property bool castlingExplained: false

    function failure(fault: int): string {
        switch (fault) {
        case Chess.NotPicked: return qsTr("%1 has not been chosen on this computer.")
        case Chess.CannotStart: return qsTr("%1 could not be started.")
        case Chess.LacksChess960: return qsTr("%1 does not play Chess960.")
        case Chess.Hung: return qsTr("%1 is not answering.")
        case Chess.MovedIllegally: return qsTr("%1 made an illegal move.")
        }
        return qsTr("%1 stopped unexpectedly.")
    }

    // Only then is one of the player's own pieces a destination.
    function offersCastlingOntoRook(): bool {
        return Array.from(table.input.destinations).some(square => table.board.sides[square] === table.match.turn)
    }

    function tell(event: int): void {
        if (event === Chess.DrawTooEarly) {
            show(qsTr("The computer declines. It will not agree to a draw until after move %L1.").arg(table.match.movesBeforeDrawOffers))
        } else if (event === Chess.DrawDeclined) {
            show(qsTr("The computer declines. It thinks that it is ahead."))
        } else if (event === Chess.PieceSelected && !castlingExplained && offersCastlingOntoRook()) {
            castlingExplained = true
            show(qsTr("To castle, move the king onto its rook."))
        }
    }

    objectName: "tableNotice"

    Connections {
        target: notices.listening ? notices.table.match : null

        function onHappened(event: int): void {
            notices.tell(event)
        }
    }
    Connections {
        target: notices.listening ? notices.table : null

        function onEngineFailed(engine: string, fault: int): void {
            notices.show(notices.failure(fault).arg(engine) + " "
                         + qsTr("The game goes on against the built-in player, at %1.", "a level").arg(notices.words.level(notices.table.match.level)))
        }
    }
}
