import QtQuick
import Parlor.Kit
import Parlor.WordMonger

// What a word means, or that there is no definition. It wraps; set maximumLineCount to cut it short.
Caption {
    id: definition

    property alias word: lookup.word
    readonly property alias found: lookup.found
    // Whether to lead with the part of speech.
    property bool withPart: false
    // In the order of Lookup.Part.
    readonly property list<string> partNames: [qsTr("noun"), qsTr("verb"), qsTr("adjective"), qsTr("adverb"),
        qsTr("pronoun"), qsTr("preposition"), qsTr("conjunction"), qsTr("determiner"), qsTr("interjection")]

    text: lookup.word === "" ? ""
        : !lookup.found ? qsTr("no definition for this word")
        : withPart ? partNames[lookup.partOfSpeech] + " · " + lookup.text : lookup.text
    wrapMode: Text.Wrap
    elide: Text.ElideRight

    Lookup { id: lookup }
}
