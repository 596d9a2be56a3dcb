import QtQuick

ListPage {
    objectName: "aboutPage"
    title: qsTr("about")
    passage: scroller
    music: Page.OptionsMusic

    Heading {
        text: "parlor " + Qt.application.version
        font.pixelSize: Tokens.headlineSize
    }
    Paragraph {
        text: qsTr("Two games for a good ten minutes. They work offline, need no account and show no ads. Everything that you save stays on this device.")
    }
    Section {
        text: qsTr("origins")
    }
    Paragraph {
        text: qsTr("WordMonger and Chess follow the rules of two games for the Zune HD. The code, art and text are new, and Parlor has no connection with the makers of the originals.")
    }
    Section {
        text: qsTr("credits")
    }
    Paragraph {
        text: qsTr("The words come from SCOWL, by Kevin Atkinson and its contributors, and from WordNet 3.0, by Princeton University. Parlor is built with Qt and SQLite, and set in Open Sans.")
    }
    Paragraph {
        text: qsTr("The Spanish and French translations were written by an AI model. WordMonger’s words are always English.")
    }
    Section {
        text: qsTr("licence")
    }
    Paragraph {
        text: qsTr("Parlor is free software under the MIT licence. The notices for the work of others come with it, in the file THIRD_PARTY_NOTICES.md.")
    }
}
