import QtQuick
import Parlor.Chess
import Parlor.Kit

// Names what the last move did, if that was check, mate or castling.
Rectangle {
    id: banner

    required property BoardModel model
    property bool mate: false
    readonly property string text: mate ? qsTr("checkmate") : model.inCheck ? qsTr("check")
                                 : model.castledRook >= 0 ? qsTr("castled") : ""

    objectName: "banner"
    implicitWidth: label.implicitWidth + 2 * Tokens.dp(Tokens.compact ? 10 : 18)
    implicitHeight: Tokens.dp(Tokens.compact ? 22 : 30)
    visible: text !== ""
    color: model.inCheck ? Tokens.roseFill : Tokens.amber
    onTextChanged: arrival.restart()

    Label {
        id: label

        anchors.centerIn: parent
        text: banner.text
        color: banner.model.inCheck ? Tokens.text : Tokens.ink
        font.weight: Font.Bold
        Accessible.role: Accessible.AlertMessage
    }
    Ease {
        id: arrival

        target: banner
        property: "scale"
        from: 1.4
        to: 1
        duration: Tokens.page
    }
}
