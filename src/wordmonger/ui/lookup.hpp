#pragma once

#include <optional>

#include <QObject>
#include <QtQml/qqmlregistration.h>

#include "wordmonger/lexicon/dictionary.hpp"

namespace parlor::wordmonger {

/// What `word`, in any case, means. The other properties are empty unless it is `found`.
class Lookup : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString word READ word WRITE setWord NOTIFY changed)
    Q_PROPERTY(bool found READ found NOTIFY changed)
    Q_PROPERTY(QString base READ base NOTIFY changed)
    Q_PROPERTY(Part partOfSpeech READ partOfSpeech NOTIFY changed)
    Q_PROPERTY(QString text READ text NOTIFY changed)

public:
    /// `PartOfSpeech`, for QML.
    enum Part {
        None = -1,
        Noun,
        Verb,
        Adjective,
        Adverb,
        Pronoun,
        Preposition,
        Conjunction,
        Determiner,
        Interjection
    };
    Q_ENUM(Part)

    using QObject::QObject;

    QString word() const { return word_; }
    void setWord(const QString& word);

    bool found() const { return definition_.has_value(); }
    QString base() const { return definition_ ? QString::fromStdString(definition_->base) : QString(); }
    Part partOfSpeech() const { return definition_ ? static_cast<Part>(definition_->part) : None; }
    /// The gloss, led by the base if the word is an inflected form.
    QString text() const;

signals:
    void changed();

private:
    QString word_;
    std::optional<Definition> definition_;
};

}  // namespace parlor::wordmonger
