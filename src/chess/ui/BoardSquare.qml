import QtQuick
import Parlor.Kit

// One square and the marks on it.
Rectangle {
    id: square

    required property int index
    required property BoardTheme theme
    property string occupant
    property bool occupied
    property bool showsFile
    property bool showsRank
    property bool lastMove
    property color lastMoveColor
    property bool selected
    property bool destination
    // From 0 to 1: how red the square is.
    property real danger
    readonly property string file: "abcdefgh"[index % 8]
    readonly property int rank: Math.floor(index / 8) + 1
    readonly property bool light: (index + rank) % 2 === 0
    readonly property color ink: light || selected || lastMove ? theme.inkOnLight : theme.inkOnDark

    objectName: file + rank
    color: light ? theme.light : theme.dark
    Accessible.role: Accessible.Button
    Accessible.name: qsTr("%1, %2", "a square, and what stands on it").arg(file + rank).arg(occupant)
    Accessible.description: destination ? qsTr("legal move") : ""
    Accessible.focusable: true
    Accessible.selected: selected

    Art {
        anchors.fill: parent
        visible: square.theme.metal
        source: square.theme.plate(square.light)
    }
    Rectangle {
        anchors.fill: parent
        visible: square.selected || square.lastMove
        color: square.selected ? square.theme.selected : square.lastMoveColor
    }
    Rectangle {
        anchors.fill: parent
        color: Tokens.checkSquare
        opacity: square.selected ? square.danger / 2 : square.danger
    }
    // A dot on an empty square, and a frame round a piece that can be taken.
    Rectangle {
        anchors.centerIn: parent
        width: square.occupied ? square.width : square.width - 2 * Math.round(square.width * 0.38)
        height: width
        visible: square.destination
        color: square.occupied ? Tokens.clear : square.theme.destination
        border.color: square.theme.capture
        border.width: square.occupied ? Math.round(square.width * 0.09) : 0
    }
    Coordinate {
        x: Math.round(square.width * 0.04)
        text: square.showsRank ? square.rank : ""
        color: square.ink
    }
    Coordinate {
        x: square.width - width - Math.round(square.width * 0.03)
        y: square.height - height
        text: square.showsFile ? square.file : ""
        color: square.ink
    }
    FocusRing {}

    component Coordinate: Label {
        visible: text !== ""
        font.pixelSize: Math.max(8, Math.round(parent.width * 0.17))
        font.weight: Font.DemiBold
        Accessible.ignored: true
    }
}
