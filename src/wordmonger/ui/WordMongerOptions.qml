import QtQuick
import Parlor.Kit
import Parlor.Platform

ListPage {
    id: page

    required property Settings settings

    objectName: "wordMongerOptions"
    title: qsTr("options")
    music: Page.OptionsMusic

    Volumes {
        settings: page.settings
    }
    Section {
        text: qsTr("help")
    }
    Toggle {
        objectName: "tutorial"
        text: qsTr("tutorial")
        on: page.settings.tutorial
        onClicked: page.settings.tutorial = !on
    }
    Paragraph {
        text: qsTr("When this is on, your next new game starts by showing you the moves.")
        font.pixelSize: Tokens.captionSize
    }
    LanguagePicker {
        settings: page.settings
    }
}
