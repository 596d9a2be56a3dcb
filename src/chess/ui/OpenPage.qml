pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Parlor.Chess
import Parlor.Kit
import Parlor.Platform

// Opens a PGN file or pasted text, and lists its games.
Page {
    id: page

    required property ChessGame game
    readonly property GameFile file: game.exchange.file
    readonly property int fileStatus: file.status

    function view(place: int): void {
        if (game.exchange.view(place))
            open(viewerPage, { game: game })
    }

    function summary(): string {
        switch (file.status) {
        case GameFile.Closed: return qsTr("Choose a PGN file, drop one on this window, or paste a game (PGN) or a position (FEN). You can step through it, and play on from any move.")
        case GameFile.NotFound: return qsTr("There is no such file.")
        case GameFile.NotAllowed: return qsTr("You do not have permission to read this file.")
        case GameFile.NothingToPaste: return qsTr("The clipboard holds no text. Copy a game or a position first.")
        case GameFile.Reading: return qsTr("%Ln game(s) so far", "", file.games)
        }
        const games = qsTr("%Ln game(s)", "", file.games)
        return file.faulty === 0 ? games : games + " · " + qsTr("%Ln cannot be read", "", file.faulty)
    }

    objectName: "openPage"
    title: qsTr("open pgn")
    scheme: Tokens.Amber
    onFileStatusChanged: if (current && fileStatus !== GameFile.Reading) Feedback.announce(summary())
    Keys.onPressed: event => {
        if (event.matches(StandardKey.Paste))
            file.paste()
    }

    ColumnLayout {
        x: Math.round((page.width - width) / 2)
        y: Tokens.compact ? Tokens.tight : Tokens.wide ? Tokens.section : Tokens.margin
        width: Math.min(Tokens.dp(720), page.width - 2 * Tokens.margin)
        height: page.height - y - Tokens.margin
        spacing: Tokens.gap

        PageHeader {
            page: page
        }
        ButtonRow {
            Layout.fillWidth: true

            Button {
                objectName: "browse"
                text: qsTr("choose a file")
                primary: page.file.games === 0
                focus: true
                onClicked: dialog.open()
            }
            Button {
                objectName: "paste"
                text: qsTr("paste")
                onClicked: page.file.paste()
            }
        }
        Section {
            visible: text !== ""
            text: page.file.name
            elide: Text.ElideMiddle
        }
        Paragraph {
            objectName: "fileSummary"
            text: page.summary()
        }
        Meter {
            visible: page.file.status === GameFile.Reading
            value: page.file.progress
            Layout.fillWidth: true
        }
        List {
            id: list

            model: page.file
            spacing: Tokens.hairline
            Layout.fillWidth: true
            Layout.fillHeight: true
            Accessible.name: qsTr("games")

            delegate: FileRow {
                width: list.width
                onClicked: page.view(index)
            }
        }
    }
    FileDialog {
        id: dialog

        title: qsTr("choose a file")
        suffix: "pgn"
        onChosen: path => page.file.open(path)
    }
    Connections {
        target: page.file

        function onFinishedReading(): void {
            if (page.file.games === 1)
                page.view(0)
            else if (page.file.games > 1 && page.current && !dialog.visible)
                list.forceActiveFocus()
        }
    }
    Component {
        id: viewerPage

        ViewerPage {}
    }
}
