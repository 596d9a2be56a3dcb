pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Parlor.Kit
import Parlor.Views

Page {
    id: page

    required property ChessGuideView view
    readonly property string topic: view.key
    readonly property int columnWidth: Math.min(Tokens.dp(Tokens.wide ? 840 : 560), width - 2 * Tokens.margin)

    objectName: "guidePage"
    scroller: cards
    passage: cards
    onTopicChanged: {
        cards.contentY = 0
        if (current)
            Feedback.readOut(cards)
    }

    ColumnLayout {
        anchors.fill: parent
        anchors.topMargin: Tokens.compact ? Tokens.tight : Tokens.margin
        spacing: Tokens.gap

        PageHeader {
            page: page
            Layout.alignment: Qt.AlignHCenter
            Layout.maximumWidth: page.columnWidth
        }
        ChoiceBlock {
            view: page.view.topics
            Layout.alignment: Qt.AlignHCenter
            Layout.preferredWidth: page.columnWidth
        }
        Scroller {
            id: cards

            objectName: page.topic
            maximumWidth: page.columnWidth
            Layout.fillWidth: true
            Layout.fillHeight: true

            LayoutRepeater {
                model: page.view.cards

                GuideCard { scroller: cards }
            }
        }
    }
}
