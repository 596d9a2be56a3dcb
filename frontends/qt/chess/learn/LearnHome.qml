pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Parlor.Kit
import Parlor.Views

// Learn's first page: one column, or two in a wide window.
Page {
    id: page

    required property LearnHomeView view
    readonly property bool twoColumns: Tokens.wide && !Tokens.compact

    objectName: "learnHome"
    scroller: body

    ColumnLayout {
        anchors.fill: parent
        anchors.topMargin: page.twoColumns ? Tokens.section : Tokens.gap
        spacing: page.twoColumns ? Tokens.margin : Tokens.tight

        PageHeader {
            page: page
            Layout.alignment: Qt.AlignHCenter
            Layout.maximumWidth: Math.min(body.maximumWidth, page.width - 2 * Tokens.margin)

            Art {
                visible: page.view.streak !== ""
                name: "chess/flame"
                Layout.preferredWidth: Math.round(Tokens.icon * 2 / 3)
                Layout.preferredHeight: Tokens.icon
                Layout.rightMargin: Tokens.gap
            }
            Label {
                text: page.view.streak
                color: Tokens.accent
                font.weight: Font.DemiBold
                Accessible.name: page.view.streakSpoken
            }
        }

        Scroller {
            id: body

            maximumWidth: page.twoColumns ? Tokens.dp(960) : Tokens.columnWidth
            Layout.fillWidth: true
            Layout.fillHeight: true

            EvenGrid {
                id: grid

                columns: page.twoColumns ? 2 : 1
                Layout.fillWidth: true
                Layout.preferredWidth: Tokens.target

                Column {
                    width: grid.cellWidth
                    spacing: Tokens.gap

                    PlanCard { width: grid.cellWidth; view: page.view.plan }
                    PuzzleCard { width: grid.cellWidth; view: page.view.puzzles }
                }

                Column {
                    width: grid.cellWidth
                    spacing: Tokens.gap

                    Repeater {
                        model: page.view.tracks

                        TrackRow {
                            required property TrackRowView item

                            width: grid.cellWidth
                            view: item
                        }
                    }
                    Buttons { width: grid.cellWidth; of: page.view.buttons }
                }
            }
        }
    }
}
