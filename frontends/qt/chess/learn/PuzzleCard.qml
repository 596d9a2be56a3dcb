pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Parlor.Kit
import Parlor.Views

// The puzzle rating and its recent course, over three themes.
Rectangle {
    id: card

    required property PuzzleCardView view

    implicitHeight: head.height + themes.height + Tokens.gap
    color: Tokens.panel

    Pressable {
        id: head

        width: card.width
        height: row.implicitHeight + 2 * Tokens.gap
        control: card.view.control

        RowLayout {
            id: row

            x: Tokens.margin
            y: Tokens.gap
            width: head.width - 2 * x
            spacing: Tokens.gap

            ColumnLayout {
                spacing: 0
                Layout.fillWidth: false

                Label {
                    text: head.text
                    font.pixelSize: Tokens.leadSize
                    font.weight: Font.Light
                    Accessible.ignored: true
                }
                Caption {
                    text: card.view.control.detail
                    Layout.maximumWidth: head.width - 2 * Tokens.margin - rating.width - 2 * Tokens.gap
                    Accessible.ignored: true
                }
            }

            Item {
                id: plot

                readonly property real length: Math.min(width, Tokens.dp(120))

                function pointAt(place: int): point {
                    const course = card.view.course
                    return Qt.point(width - length + length * place / (course.length - 1), height * (1 - (course[place] ?? 0)))
                }

                implicitHeight: Tokens.icon
                Layout.fillWidth: true

                Repeater {
                    model: Math.max(0, card.view.course.length - 1)

                    Stroke {
                        required property int index

                        from: plot.pointAt(index)
                        to: plot.pointAt(index + 1)
                        height: Tokens.hairline
                        color: Tokens.accent
                    }
                }
            }

            Label {
                id: rating

                text: card.view.rating
                color: Tokens.accent
                font.pixelSize: Tokens.titleSize
                font.weight: Font.Light
                Accessible.ignored: true
            }
        }
    }

    ThemeGrid {
        id: themes

        x: Tokens.margin
        y: head.height
        width: card.width - 2 * x
        view: card.view.themes
    }
}
