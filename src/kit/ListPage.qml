import QtQuick
import QtQuick.Layouts

// A titled page with a scrolling column of its children, and perhaps a `footer` of buttons.
Page {
    id: page

    default property alias content: body.content
    property alias footer: buttons.data
    property alias spacing: body.spacing
    property alias maximumWidth: body.maximumWidth
    // Room kept at the left of the page, which `aside` fills.
    property int asideWidth: 0
    property alias aside: asideArea.data
    readonly property int columnWidth: Math.min(maximumWidth, width - asideWidth - 2 * Tokens.margin)

    scroller: body

    Item {
        id: asideArea

        width: page.asideWidth
        height: page.height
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

            Layout.fillWidth: true
            Layout.fillHeight: true
        }
        ButtonRow {
            id: buttons

            visible: children.length > 0
            Layout.alignment: Qt.AlignHCenter
            Layout.preferredWidth: page.columnWidth
            Layout.topMargin: Tokens.gap
            Layout.bottomMargin: Tokens.wide ? Tokens.section : Tokens.margin
        }
    }
}
