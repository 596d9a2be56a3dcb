import QtQuick
import Parlor.Kit
import Parlor.Platform

ListPage {
    id: page

    required property Settings settings

    objectName: "optionsPage"
    title: qsTr("options")
    music: Page.OptionsMusic

    Volumes {
        settings: page.settings
    }
    Section {
        text: qsTr("display")
    }
    Toggle {
        objectName: "fullScreen"
        text: qsTr("full screen")
        focus: true
        on: page.settings.fullScreen
        onClicked: page.settings.fullScreen = !on
    }
    Toggle {
        objectName: "reducedMotion"
        text: qsTr("reduced motion")
        on: page.settings.reducedMotion
        onClicked: page.settings.reducedMotion = !on
    }
    LanguagePicker {
        settings: page.settings
    }
}
