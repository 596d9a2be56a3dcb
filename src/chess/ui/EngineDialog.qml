pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Parlor.Chess
import Parlor.Kit
import Parlor.Platform

// Picks an outside engine, from those installed or any program, and its time a move.
DetailDialog {
    id: dialog

    required property MatchSetup setup
    readonly property Opponents opponents: setup.opponents
    readonly property Words words: Words {}
    property string complaint

    function choose(engine: string): void {
        setup.engine = engine
        setup.level = Chess.Engine
    }

    function add(path: string): void {
        const engine = opponents.addEngine(path)
        complaint = engine === "" ? qsTr("That file is not a program.") : ""
        Feedback.announce(complaint || engine)
        if (engine !== "")
            choose(engine)
    }

    function forget(engine: string): void {
        if (setup.engine === engine) {
            setup.engine = ""
            setup.level = setup.level === Chess.Engine ? opponents.standIn : setup.level
        }
        adding.forceActiveFocus()
        opponents.forgetEngine(engine)
    }

    title: qsTr("engine")
    message: list.count > 0 ? "" : qsTr("No chess engine was found. Install one, such as Stockfish, or add any program that speaks UCI.")
    onAboutToShow: complaint = ""

    LayoutRepeater {
        id: list

        model: dialog.visible ? dialog.opponents.engines : []

        RowLayout {
            id: row

            required property string modelData

            spacing: Tokens.tight

            Choice {
                objectName: "engine-" + row.modelData
                text: row.modelData
                chosen: dialog.setup.level === Chess.Engine && dialog.setup.engine === row.modelData
                fill: chosen ? Tokens.line : Tokens.raised
                Layout.fillWidth: true
                onClicked: dialog.choose(row.modelData)
            }
            IconButton {
                objectName: "forget-" + row.modelData
                visible: dialog.opponents.isAdded(row.modelData)
                glyph: "close"
                text: qsTr("remove %1 from the list").arg(row.modelData)
                fill: Tokens.raised
                onClicked: dialog.forget(row.modelData)
            }
        }
    }
    Button {
        id: adding

        objectName: "addEngine"
        text: qsTr("add a program…")
        Layout.fillWidth: true
        Layout.topMargin: Tokens.gap
        onClicked: file.open()
    }
    Paragraph {
        visible: text !== ""
        text: dialog.complaint
        color: Tokens.amber
        Accessible.role: Accessible.AlertMessage
    }
    StepField {
        objectName: "engineTime"
        text: qsTr("time a move")
        steps: [100, 200, 500, 1000, 2000, 5000, 10000, 30000, 60000]
        value: dialog.setup.engineMilliseconds
        shown: dialog.words.seconds(value / 1000)
        onStepped: to => dialog.setup.engineMilliseconds = to
    }
    FileDialog {
        id: file

        title: qsTr("add a program")
        onChosen: path => dialog.add(path)
        onClosed: adding.forceActiveFocus()
    }
}
