import QtQuick
import Parlor.Kit
import Parlor.Views

// Names what the last move did, if that was check, mate or castling.
Rectangle {
    id: banner

    required property ChessBannerView view
    readonly property string text: view.text
    readonly property bool alarming: view.kind !== BannerKind.Castled

    objectName: "banner"
    implicitWidth: label.implicitWidth + 2 * Tokens.dp(Tokens.compact ? 10 : 18)
    implicitHeight: Tokens.dp(Tokens.compact ? 22 : 30)
    visible: text !== ""
    color: alarming ? Tokens.roseFill : Tokens.amber
    onTextChanged: arrival.restart()

    Label {
        id: label

        anchors.centerIn: parent
        text: banner.text
        color: banner.alarming ? Tokens.text : Tokens.ink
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
