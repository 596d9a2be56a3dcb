import QtQuick
import QtQuick.Layouts
import Parlor.Kit

// What the coach has to say, with any children beside its title. It keeps its height, so that nothing
// around it moves from one remark to the next.
Card {
    id: card

    default property alias extras: extras.data
    property alias title: title.text
    property alias text: body.text
    property int lines: 3
    property alias textSize: body.font.pixelSize

    padding: Tokens.dp(Tokens.compact ? 4 : Tokens.wide ? 12 : 8)
    spacing: Tokens.compact ? 0 : Tokens.hairline

    content: [
        RowLayout {
            spacing: Tokens.gap

            Label {
                id: title

                objectName: "coachTitle"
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
        },
        Paragraph {
            id: body

            objectName: "coachText"
            font.pixelSize: Tokens.dp(Tokens.compact ? 12 : Tokens.wide ? 16 : 14)
            fontSizeMode: Text.Fit
            minimumPixelSize: Tokens.dp(9)
            lineHeight: 1
            Layout.preferredHeight: card.lines * Math.ceil(font.pixelSize * 1.37)
        }
    ]
}
