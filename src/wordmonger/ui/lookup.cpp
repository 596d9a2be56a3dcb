#include "wordmonger/ui/lookup.hpp"

#include "wordmonger/lexicon/english.hpp"

namespace parlor::wordmonger {

static_assert(Lookup::Interjection == static_cast<int>(PartOfSpeech::Interjection));

void Lookup::setWord(const QString& word) {
    if (word != word_) {
        word_ = word;
        definition_ = english_dictionary().define(word.toLower().toStdString());
        emit changed();
    }
}

QString Lookup::text() const {
    return definition_ ? QString::fromStdString(explain(word_.toLower().toStdString(), *definition_))
                       : QString();
}

}  // namespace parlor::wordmonger
