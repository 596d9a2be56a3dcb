import QtQuick
import Parlor.Views

Card {
    id: block

    required property CardBlockView view

    edge: Tokens.toned(view.tone, Tokens.line)

    Blocks {
        of: block.view.blocks
        spacing: Tokens.tight
    }
}
