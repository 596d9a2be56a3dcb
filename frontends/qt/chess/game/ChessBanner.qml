import QtQuick
import Parlor.Kit
import Parlor.Views

// Names what the last move did, if that was check, mate or castling.
Rectangle {
    id: banner

    required property ChessBannerView view
    readonly property string text: view.text
    readonly property bool alarming: view.kind === BannerKind.Check || view.kind === BannerKind.Mate

    objectName: "banner"
    implicitWidth: label.implicitWidth + 2 * Tokens.dp(Tokens.compact ? 5 : 8)
    implicitHeight: Tokens.dp(Tokens.compact ? 20 : 26)
    visible: text !== ""
    color: alarming ? Tokens.roseFill : Tokens.amber
    onTextChanged: arrival.restart()

    Label {
        id: label

        anchors.centerIn: parent
        text: banner.text
        color: banner.alarming ? Tokens.text : Tokens.ink
        font.pixelSize: Tokens.dp(Tokens.compact ? 12 : 15)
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
