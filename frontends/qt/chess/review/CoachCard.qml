import QtQuick
import QtQuick.Layouts
import Parlor.Kit
import Parlor.Views

// What the coach has to say, with any children beside its title. It keeps its height, so that nothing
// around it moves from one remark to the next.
Card {
    id: card

    default property alias extras: extras.data
    required property CoachRemarkView remark
    readonly property Grades marks: Grades {}
    property int lines: 3
    property bool showsAside: false
    property alias textSize: body.font.pixelSize

    edge: !remark.graded ? Tokens.accent : remark.grade === MoveGrade.Sound ? Tokens.line : marks.colour(remark.grade)
    padding: Tokens.dp(Tokens.compact ? 4 : Tokens.wide ? 12 : 8)

    content: RowLayout {
        spacing: card.padding

        Art {
            name: "opponents/owl"
            visible: !Tokens.compact
            Layout.preferredWidth: Tokens.dp(Tokens.wide ? 72 : 56)
            Layout.preferredHeight: Layout.preferredWidth
            Layout.alignment: Qt.AlignTop
        }
        ColumnLayout {
            spacing: Tokens.compact ? 0 : Tokens.hairline

            RowLayout {
                spacing: Tokens.gap

                Label {
                    objectName: "coachTitle"
                    text: card.remark.title
                    font.pixelSize: Tokens.wide ? Tokens.leadSize : Tokens.bodySize
                    font.weight: Font.DemiBold
                    fontSizeMode: Text.HorizontalFit
                    minimumPixelSize: Tokens.dp(9)
                    verticalAlignment: Text.AlignVCenter
                    Layout.fillWidth: true
                    Layout.preferredHeight: Math.round(font.pixelSize * 1.4)
                }
                Row {
                    id: extras
                }
            }
            Paragraph {
                id: body

                objectName: "coachText"
                text: card.remark.text
                font.pixelSize: Tokens.dp(Tokens.compact ? 12 : Tokens.wide ? 16 : 14)
                fontSizeMode: Text.Fit
                minimumPixelSize: Tokens.dp(9)
                lineHeight: 1
                Layout.preferredHeight: card.lines * Math.ceil(font.pixelSize * 1.37)
            }
            Paragraph {
                objectName: "coachAside"
                visible: card.showsAside
                text: card.remark.aside
                color: Tokens.amber
                font.pixelSize: Tokens.dp(Tokens.wide ? 14 : 12)
                fontSizeMode: Text.Fit
                minimumPixelSize: Tokens.dp(9)
                lineHeight: 1
                Layout.preferredHeight: 2 * Math.ceil(font.pixelSize * 1.37)
            }
        }
    }
}
