pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Parlor.Chess
import Parlor.Kit

// Four pages of the player's career: trophies, rating, results, and bests.
Page {
    id: page

    required property ChessGame game
    readonly property var career: game.records.career()
    readonly property var total: career.overall.total
    readonly property var played: career.levels.filter(level => level.total.games > 0)
    readonly property Words words: Words {}
    readonly property int columns: Tokens.wide && !Tokens.compact ? 2 : 1
    readonly property int columnWidth: Math.min(columns > 1 ? Tokens.dp(960) : Tokens.columnWidth, width - 2 * Tokens.margin)

    objectName: "recordsPage"
    title: qsTr("records")
    passage: scroller
    scroller: pager.currentItem as Scroller

    PageHeader {
        id: header

        x: Math.round((page.width - width) / 2)
        y: Tokens.compact ? Tokens.tight : Tokens.wide ? Tokens.section : Tokens.margin
        width: page.columnWidth
        page: page

        Section {
            text: [qsTr("career"), qsTr("rating"), qsTr("results"), qsTr("bests")][pager.index] ?? ""
            Layout.fillWidth: false
        }
    }
    Pager {
        id: pager

        anchors.top: header.bottom
        anchors.bottom: parent.bottom
        anchors.topMargin: Tokens.gap
        anchors.bottomMargin: Tokens.margin
        width: page.width
        focus: true
        onFinished: page.close()

        Sheet {
            Card {
                visible: page.total.games === 0

                Paragraph {
                    text: qsTr("No games yet. Finish a single player game to start your record, and win it for your first trophy.")
                    color: Tokens.text
                }
            }
            RowLayout {
                visible: page.total.games > 0

                Total { count: page.total.wins; name: qsTr("won"); color: Tokens.accent; objectName: "wins" }
                Total { count: page.total.losses; name: qsTr("lost"); objectName: "losses" }
                Total { count: page.total.draws; name: qsTr("drawn"); objectName: "draws" }
            }
            Paragraph {
                visible: page.career.unreadable > 0
                text: qsTr("%n result(s) could not be read: kept, but not counted.", "", page.career.unreadable)
                color: Tokens.amber
            }
            Tiles {
                LayoutRepeater {
                    model: page.career.trophies

                    TrophyTile {
                        required property var modelData
                        required property int index

                        objectName: "trophy" + index
                        trophy: modelData
                    }
                }
            }
        }
        RatingSheet {
            maximumWidth: page.columnWidth
            ratings: page.career.ratings
        }
        Sheet {
            Tiles {
                LayoutRepeater {
                    model: page.played.concat(page.career.levels.filter(level => level.total.games === 0))

                    ResultsCard {
                        required property var modelData

                        standing: modelData
                    }
                }
            }
            Paragraph {
                text: qsTr("A single player game from the starting position counts once, at the lowest level it was played at. A hint or an undo makes a win assisted.")
                font.pixelSize: Tokens.captionSize
            }
        }
        Sheet {
            Tiles {
                BestsCard {
                    title: qsTr("all levels")
                    standing: page.career.overall
                }
                LayoutRepeater {
                    model: page.played

                    BestsCard {
                        required property var modelData

                        title: page.words.level(modelData.level)
                        standing: modelData
                    }
                }
            }
        }
    }

    component Sheet: Scroller {
        maximumWidth: page.columnWidth
        bottomInset: 0
    }
    component Tiles: GridLayout {
        columns: page.columns
        rowSpacing: Tokens.gap
        columnSpacing: Tokens.gap
    }
    component Total: Figure {
        required property int count

        value: qsTr("%L1").arg(count)
        size: Tokens.figureSize
    }
}
