import QtQuick
import QtQuick.Layouts
import Parlor.Host
import Parlor.Views

Page {
    id: page

    required property PlainPageView view
    readonly property bool hasAside: Tokens.wide && view.aside !== null
    readonly property int asideSize: hasAside ? 8 * Math.floor(Math.min(height - 2 * Tokens.section, width * 0.52) / 8) : 0
    readonly property int asideWidth: hasAside ? asideSize + 2 * Tokens.section : 0
    readonly property int columnWidth: Math.min(body.maximumWidth, width - asideWidth - 2 * Tokens.margin)

    scroller: body
    passage: view.readOut ? body : null
    // Works on a page that has a "paste" button.
    Keys.onPressed: event => {
        if (event.matches(StandardKey.Paste))
            App.press("paste")
    }

    Drawn {
        x: 2 * Tokens.section
        y: Math.round((page.height - height) / 2)
        width: page.asideSize
        height: width
        view: page.hasAside ? page.view.aside : null
    }
    ColumnLayout {
        anchors.fill: parent
        anchors.leftMargin: page.asideWidth
        anchors.topMargin: Tokens.compact ? Tokens.tight : Tokens.wide ? Tokens.section : Tokens.margin
        spacing: 0

        PageHeader {
            page: page
            Layout.alignment: Qt.AlignHCenter
            Layout.maximumWidth: page.columnWidth
            Layout.bottomMargin: Tokens.compact ? Tokens.tight : Tokens.margin
        }
        Scroller {
            id: body

            visible: page.view.blocks.count > 0 || !list.visible
            maximumWidth: page.hasAside ? Tokens.dp(480) : Tokens.columnWidth
            bottomInset: list.visible ? Tokens.gap : Tokens.margin
            Layout.fillWidth: true
            Layout.fillHeight: !list.visible

            Blocks {
                of: page.view.blocks
            }
        }
        LongList {
            id: list

            view: page.view.list
            visible: view.present
            rowWidth: page.columnWidth
            Layout.alignment: Qt.AlignHCenter
            Layout.preferredWidth: page.columnWidth + 2 * Tokens.margin
            Layout.fillHeight: true
        }
        Buttons {
            of: page.view.footer
            visible: of.count > 0
            Layout.alignment: Qt.AlignHCenter
            Layout.preferredWidth: page.columnWidth
            Layout.topMargin: Tokens.gap
            Layout.bottomMargin: Tokens.wide ? Tokens.section : Tokens.margin
        }
    }
}
