import QtQuick
import QtQuick.Layouts
import Parlor.Kit
import Parlor.Views

// Every word ever played. The chart stands above the list in a tall window, and beside it in a wide one.
Page {
    id: page

    required property WordBookView view
    readonly property bool empty: view.emptyTitle !== ""
    readonly property int edge: Tokens.compact ? Tokens.tight : Tokens.wide ? Tokens.section : Tokens.margin
    readonly property int span: Math.min(width - 2 * Tokens.margin, Tokens.columnWidth * (Tokens.wide ? 1.8 : 1))
    readonly property string arrangement: view.order.label + view.search.text

    objectName: "wordBookPage"
    onArrangementChanged: {
        list.currentIndex = 0
        list.positionViewAtBeginning()
    }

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
            visible: text !== ""
            text: page.view.warning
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
            text: page.view.emptyTitle
            font.pixelSize: Tokens.headlineSize
            horizontalAlignment: Text.AlignHCenter
            Layout.fillWidth: true
        }
        Paragraph {
            visible: page.empty
            text: page.view.emptyText
            horizontalAlignment: Text.AlignHCenter
        }
        FiguresBlock {
            visible: !page.empty && !Tokens.compact
            view: page.view.totals
            Layout.fillWidth: true
            Layout.preferredWidth: Tokens.target
        }
        ChartBlock {
            objectName: "powerChart"
            visible: !page.empty
            view: page.view.chart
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
                field: page.view.search
                inputMethodHints: Qt.ImhNoPredictiveText | Qt.ImhNoAutoUppercase
            }
            Button {
                control: page.view.order
                Layout.preferredWidth: Tokens.dp(Tokens.compact ? 96 : 124)
                Layout.fillWidth: false
            }
        }
        LongList {
            id: list

            view: page.view.words
            spacing: 0
            bottomMargin: 0
            focus: !page.empty
            Layout.fillWidth: true
            Layout.fillHeight: true

            Paragraph {
                width: list.width
                padding: Tokens.gap
                visible: text !== ""
                text: page.view.noMatch
            }
        }
    }
    Button {
        id: action

        x: page.empty ? (page.width - width) / 2 : header.x
        y: page.height - height - Math.max(page.edge, Tokens.gap)
        width: Math.min(summary.width, Tokens.columnWidth)
        control: page.view.action
    }
}
