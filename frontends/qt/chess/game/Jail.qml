pragma ComponentBehavior: Bound

import QtQuick
import Parlor.Kit
import Parlor.Views

// The cell that a side's captures stand in, with that side's lead in material. Give it a height.
Item {
    id: jail

    required property ChessPlayerView player
    // A pixel of its art.
    readonly property real unit: height / 72
    readonly property int inmates: player.prisoners.count
    readonly property real step: (inmates < 4 ? 32 : inmates === 4 ? 27 : 22) * unit

    objectName: player.key + "Jail"
    implicitWidth: Math.round(148 * unit)
    Accessible.role: Accessible.Graphic
    Accessible.name: player.jailSpoken
    Accessible.ignored: player.jailSpoken === ""

    Art { anchors.fill: parent; name: "chess/jail-back" }

    Repeater {
        model: jail.player.prisoners

        Art {
            required property PrisonerView item
            required property int index

            x: Math.round((jail.width - width) / 2 + (index - (jail.inmates - 1) / 2) * jail.step)
            y: Math.round(68 * jail.unit) - height
            width: Math.round(40 * jail.unit)
            height: width
            name: item.art

            // It appears as the piece that was taken arrives.
            Ease on opacity { from: 0; to: 1; duration: Tokens.flight; easing.type: Easing.InQuart }
        }
    }

    Art { anchors.fill: parent; name: "chess/jail-front" }

    Repeater {
        model: jail.player.prisoners

        Tag {
            required property PrisonerView item
            required property int index

            x: Math.round((jail.width - width) / 2 + (index - (jail.inmates - 1) / 2) * jail.step)
            y: jail.height - height
            text: item.count
        }
    }

    Tag {
        x: Math.round((jail.width - width) / 2)
        text: jail.player.lead
        color: Tokens.amber
    }

    component Tag: Rectangle {
        property alias text: label.text

        width: label.implicitWidth + Tokens.tight
        height: label.font.pixelSize + Tokens.hairline
        visible: text !== ""
        color: Tokens.tileFace

        Label {
            id: label
            anchors.centerIn: parent
            color: Tokens.ink
            font.pixelSize: Tokens.dp(Tokens.compact ? 9 : 12)
            font.weight: Font.Bold
            Accessible.ignored: true
        }
    }
}
