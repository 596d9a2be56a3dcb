import QtQuick
import QtQuick.Layouts
import Parlor.Kit

// How to play: the rules on one page and the controls on another.
Page {
    id: page

    readonly property int columnWidth: Math.min(Tokens.dp(Tokens.wide ? 840 : 560), width - 2 * Tokens.margin)

    objectName: "guidePage"
    title: qsTr("how to play")
    scroller: rules
    passage: scroller

    ColumnLayout {
        anchors.fill: parent
        anchors.topMargin: Tokens.compact ? Tokens.tight : Tokens.margin
        spacing: Tokens.gap

        PageHeader {
            page: page
            Layout.alignment: Qt.AlignHCenter
            Layout.maximumWidth: page.columnWidth
        }
        ButtonRow {
            Layout.alignment: Qt.AlignHCenter
            Layout.preferredWidth: page.columnWidth

            Choice {
                objectName: "rules"
                text: qsTr("rules")
                focus: true
                chosen: page.scroller === rules
                onClicked: page.scroller = rules
            }
            Choice {
                objectName: "controls"
                text: qsTr("controls")
                chosen: page.scroller === controls
                onClicked: page.scroller = controls
            }
        }
        Item {
            Layout.fillWidth: true
            Layout.fillHeight: true

            RulesGuide {
                id: rules

                anchors.fill: parent
                visible: page.scroller === rules
                maximumWidth: page.columnWidth
            }
            ControlsGuide {
                id: controls

                anchors.fill: parent
                visible: page.scroller === controls
                maximumWidth: page.columnWidth
            }
        }
    }
}
