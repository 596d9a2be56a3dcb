import QtQuick
import QtQuick.Layouts
import Parlor.Kit
import Parlor.Views

// What the coach has to say. It keeps its height, so that nothing
// around it moves from one remark to the next.
Card {
    id: card

    required property CoachRemarkView remark
    readonly property Grades marks: Grades {}
    // With 0 it is as tall as its words need.
    property int lines: 3
    property alias textSize: body.font.pixelSize

    edge: !remark.graded ? Tokens.accent : remark.grade === MoveGrade.Sound ? Tokens.line : marks.colour(remark.grade)
    padding: Tokens.dp(Tokens.compact ? 4 : Tokens.wide ? 12 : 8)

    RowLayout {
        spacing: card.padding

        Item {
            visible: !Tokens.compact
            implicitWidth: Tokens.dp(Tokens.wide ? 72 : 56)
            implicitHeight: implicitWidth
            Layout.alignment: Qt.AlignTop

            Art { anchors.fill: parent; name: "opponents/owl" }
        }

        ColumnLayout {
            spacing: Tokens.compact ? 0 : Tokens.hairline
            Layout.alignment: Qt.AlignTop

            Label {
                objectName: "coachTitle"
                text: card.remark.title
                font.pixelSize: Tokens.wide && !Tokens.compact ? Tokens.leadSize : Tokens.bodySize
                font.weight: Font.DemiBold
                fontSizeMode: Text.HorizontalFit
                minimumPixelSize: Tokens.dp(9)
                verticalAlignment: Text.AlignVCenter
                Layout.fillWidth: true
                Layout.preferredHeight: Math.round(font.pixelSize * 1.4)
            }

            Paragraph {
                id: body

                objectName: "coachText"
                text: card.remark.text
                font.pixelSize: Tokens.dp(Tokens.compact ? 12 : Tokens.wide ? 16 : 14)
                fontSizeMode: card.lines > 0 ? Text.Fit : Text.FixedSize
                minimumPixelSize: Tokens.dp(9)
                lineHeight: 1
                Layout.preferredHeight: card.lines > 0 ? card.lines * Math.ceil(font.pixelSize * 1.37) : -1
            }
        }
    }
}
