pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Parlor.Kit
import Parlor.Platform
import Parlor.WordMonger

// Every word ever played. The chart stands above the list in a tall window, and beside it in a wide one.
Page {
    id: page

    required property BookModel book
    readonly property bool empty: book.words === 0
    readonly property int edge: Tokens.compact ? Tokens.tight : Tokens.wide ? Tokens.section : Tokens.margin
    readonly property int span: Math.min(width - 2 * Tokens.margin, Tokens.columnWidth * (Tokens.wide ? 1.8 : 1))
    // In the order of BookModel.Order.
    readonly property list<string> orders: [qsTr("a to z"), qsTr("best score"), qsTr("most played")]

    objectName: "wordBookPage"
    title: qsTr("word book")

    PageHeader {
        id: header

        x: Math.round((page.width - width) / 2)
        y: page.edge
        width: page.span
        page: page
    }
    ColumnLayout {
        id: summary

        x: header.x
        y: header.y + header.height + Math.min(page.edge, Tokens.margin)
        width: Tokens.wide && !page.empty ? Math.round(page.span * 0.42) : page.span
        spacing: Tokens.compact ? Tokens.gap : Tokens.margin

        Paragraph {
            visible: page.book.loadError !== ""
            text: qsTr("Part of your word book could not be read, and has been set aside: %1").arg(page.book.loadError)
            color: Tokens.amber
            font.pixelSize: Tokens.captionSize
        }
        TumblingWord {
            visible: page.empty && page.height > Tokens.dp(400)
            Layout.preferredWidth: Math.min(page.span * 0.7, Tokens.dp(300))
            Layout.preferredHeight: Layout.preferredWidth * 0.29
            Layout.alignment: Qt.AlignHCenter
            Layout.topMargin: page.height * 0.1
        }
        Heading {
            visible: page.empty
            text: qsTr("a blank page")
            font.pixelSize: Tokens.headlineSize
            horizontalAlignment: Text.AlignHCenter
            Layout.fillWidth: true
        }
        Paragraph {
            visible: page.empty
            text: qsTr("Every word that you play is kept here, with its meaning.")
            horizontalAlignment: Text.AlignHCenter
        }
        RowLayout {
            visible: !page.empty && !Tokens.compact

            Figure {
                name: qsTr("different words")
                value: qsTr("%L1").arg(page.book.words)
            }
            Figure {
                name: qsTr("words played")
                value: qsTr("%L1").arg(page.book.plays)
            }
        }
        PowerChart {
            visible: !page.empty
            points: page.book.powers
            Layout.fillWidth: true
            Layout.preferredHeight: Math.round(page.height * (Tokens.wide ? 0.42 : 0.18))
        }
    }
    ColumnLayout {
        x: Tokens.wide ? summary.x + summary.width + Tokens.section : header.x
        y: Tokens.wide ? summary.y : summary.y + summary.height + Tokens.gap
        width: header.x + page.span - x
        height: (Tokens.wide ? action.y + action.height : action.y - Tokens.gap) - y
        visible: !page.empty
        spacing: Tokens.gap

        RowLayout {
            spacing: Tokens.gap

            TextField {
                objectName: "search"
                placeholderText: qsTr("search")
                inputMethodHints: Qt.ImhNoPredictiveText | Qt.ImhNoAutoUppercase
                onTextChanged: page.book.search = text
            }
            Button {
                objectName: "order"
                text: page.orders[page.book.order]
                Accessible.name: qsTr("order: %1").arg(text)
                Layout.preferredWidth: Tokens.dp(Tokens.compact ? 96 : 124)
                Layout.fillWidth: false
                onClicked: page.book.order = (page.book.order + 1) % page.orders.length
            }
        }
        List {
            id: list

            objectName: "bookWords"
            model: page.book
            focus: !page.empty
            Layout.fillWidth: true
            Layout.fillHeight: true
            Accessible.name: qsTr("words played")

            delegate: BookRow {
                width: list.width
            }

            Paragraph {
                width: list.width
                padding: Tokens.gap
                visible: list.count === 0
                text: qsTr("None of your words has those letters.")
            }
        }
    }
    Button {
        id: action

        objectName: page.empty ? "toMenu" : "exportBook"
        x: page.empty ? (page.width - width) / 2 : header.x
        y: page.height - height - Math.max(page.edge, Tokens.gap)
        width: Math.min(summary.width, Tokens.columnWidth)
        text: page.empty ? qsTr("back to the menu") : qsTr("export as CSV")
        focus: page.empty
        onClicked: page.empty ? page.close() : file.open()
    }
    FileDialog {
        id: file

        title: qsTr("save as")
        suffix: "csv"
        suggestion: "wordmonger.csv"
        onChosen: path => {
            const error = page.book.saveCsv(path)
            toast.edge = error === "" ? Tokens.green : Tokens.amber
            toast.show(error === "" ? qsTr("Saved as %1").arg(path) : qsTr("The file could not be saved: %1").arg(error))
        }
    }
    Toast {
        id: toast
    }
}
