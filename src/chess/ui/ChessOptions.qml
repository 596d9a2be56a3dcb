import QtQuick
import QtQuick.Layouts
import Parlor.Kit
import Parlor.Platform

ListPage {
    id: page

    required property Settings settings

    objectName: "chessOptions"
    title: qsTr("options")
    music: Page.OptionsMusic

    Volumes {
        settings: page.settings
    }
    Section {
        text: qsTr("theme")
    }
    ThemePicker {
        settings: page.settings
    }
    LanguagePicker {
        settings: page.settings
    }
    MenuLink {
        objectName: "about"
        text: qsTr("about")
        size: Tokens.headlineSize
        Layout.topMargin: Tokens.gap
        onClicked: page.open(aboutPage, {})
    }
    Component {
        id: aboutPage

        AboutPage {}
    }
}
