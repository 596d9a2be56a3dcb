import QtQuick
import Parlor.Kit

// A place in the score table: a crown for the first three, and a number for the rest.
Item {
    id: badge

    required property int rank
    readonly property string metal: ["gold", "silver", "bronze"][rank - 1] ?? ""

    implicitWidth: Tokens.dp(Tokens.compact ? 28 : 40)
    implicitHeight: implicitWidth

    Art {
        anchors.fill: parent
        source: badge.metal === "" ? "" : "art/crown-" + badge.metal + ".svg"
    }
    Label {
        anchors.centerIn: parent
        visible: badge.metal === ""
        text: badge.rank
        color: Tokens.secondaryText
        font.pixelSize: Tokens.leadSize
        font.weight: Font.Light
        Accessible.ignored: true
    }
}
