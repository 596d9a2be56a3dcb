#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

#include "platform/services.hpp"
#include "wordmonger/ui/book_model.hpp"
#include "wordmonger/ui/daily_mode.hpp"

namespace parlor::wordmonger {

/// The game as the launcher and the menu see it: its modes, and what every run of theirs is connected to.
class WordMonger : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made by the application")
    Q_PROPERTY(parlor::wordmonger::PlayMode* classic READ classic CONSTANT)
    Q_PROPERTY(parlor::wordmonger::DailyMode* daily READ daily CONSTANT)
    Q_PROPERTY(parlor::wordmonger::PlayMode* relaxed READ relaxed CONSTANT)
    Q_PROPERTY(parlor::Settings* settings READ settings CONSTANT)

public:
    explicit WordMonger(const Services& services);

    /// The word book as it stands. The caller owns it.
    Q_INVOKABLE parlor::wordmonger::BookModel* wordBook() const {
        return new BookModel(WordBook(services_.store));
    }

    PlayMode* classic() { return &classic_; }
    DailyMode* daily() { return &daily_; }
    PlayMode* relaxed() { return &relaxed_; }
    Settings* settings() const { return &services_.settings; }

    /// Gives a run its sounds, and pauses it when the player goes elsewhere. A mode's own runs get this
    /// unasked.
    Q_INVOKABLE void attend(parlor::wordmonger::Run* run);

private:
    Services services_;
    PlayMode classic_{Mode::Classic, services_};
    DailyMode daily_{services_};
    PlayMode relaxed_{Mode::Relaxed, services_};
};

}  // namespace parlor::wordmonger
