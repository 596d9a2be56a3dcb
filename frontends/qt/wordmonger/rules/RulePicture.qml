pragma ComponentBehavior: Bound
import QtQuick
import Parlor.Kit
import Parlor.Views

// The picture on a page of the rules.
Item {
    id: picture

    required property RuleSheetView sheet
    // The step from one tile to the next.
    required property int pitch
    // How many of the sheet's gestures have been acted out.
    required property real gesturesDone

    width: 5 * pitch
    height: 4 * pitch

    Repeater {
        model: picture.sheet.tiles

        HazardTile {
            id: tile

            required property RuleTileView item

            x: Math.round(item.column * picture.pitch)
            y: Math.round(item.row * picture.pitch)
            z: item.hazard === Hazard.Plain ? 0 : 1
            width: Math.round(picture.pitch * 0.95)
            letter: item.letter
            value: item.value
            selected: item.selected
            hazard: item.hazard
            fuseSeconds: item.fuseSeconds
            fuseShare: item.fuseShare
            animated: false

            Repeater {
                model: tile.item.multiplier > 1 ? 1 : 0

                Gem {
                    x: -0.15 * picture.pitch
                    y: -0.2 * picture.pitch
                    z: 2
                    width: Math.round(picture.pitch * 0.55)
                    multiplier: tile.item.multiplier
                }
            }
            Rectangle {
                anchors.fill: parent
                visible: tile.item.cursor
                color: Tokens.clear
                border.color: Tokens.text
                border.width: Math.max(Tokens.hairline, picture.pitch / 16)
            }
        }
    }
    Repeater {
        model: picture.sheet.art

        Art {
            required property RuleArtView item

            x: Math.round(item.column * picture.pitch)
            y: Math.round(item.row * picture.pitch)
            z: 2
            width: Math.round(item.size * picture.pitch)
            height: width
            rotation: item.degrees
            name: item.name
        }
    }
    Repeater {
        model: picture.sheet.notes

        Heading {
            required property RuleNoteView item

            y: Math.round(item.row * picture.pitch)
            width: picture.width
            height: picture.pitch
            scale: item.kind === RuleNoteKind.Working ? 0.8 : 1
            text: item.text
            color: item.kind === RuleNoteKind.Working ? Tokens.secondaryText
                 : item.kind === RuleNoteKind.Answer ? Tokens.green : Tokens.amber
            font.pixelSize: Math.max(1, Math.round(picture.pitch * 0.62))
            horizontalAlignment: Text.AlignHCenter
            Accessible.ignored: true
        }
    }
    Repeater {
        model: picture.sheet.keys

        TileFace {
            id: cap

            required property RuleKeyView item

            x: Math.round(item.column * picture.pitch)
            y: Math.round(item.row * picture.pitch)
            width: Math.round(picture.pitch * 1.55)
            height: picture.pitch
            color: Tokens.line
            edge: Tokens.raised

            Label {
                anchors.fill: parent
                anchors.margins: Tokens.hairline
                text: cap.item.label
                font.pixelSize: Math.round(picture.pitch * 0.36)
                fontSizeMode: Text.HorizontalFit
                minimumPixelSize: Tokens.gap
                horizontalAlignment: Text.AlignHCenter
                verticalAlignment: Text.AlignVCenter
                Accessible.ignored: true
            }
        }
    }
    Repeater {
        model: picture.sheet.gestures

        RuleGesture {
            required property RuleGestureView item
            required property int index

            view: item
            pitch: picture.pitch
            // With reduced motion, each is held just before the hand lets go.
            progress: Tokens.reducedMotion ? 0.75 : Math.max(0, Math.min(1, picture.gesturesDone - index))
        }
    }
}
