#pragma once

#include <optional>

#include <QObject>
#include <QtQml/qqmlregistration.h>

#include "platform/services.hpp"
#include "wordmonger/ui/run.hpp"
#include "wordmonger/ui/scores.hpp"

namespace parlor::wordmonger {

/// The game as the launcher and the menu see it: starts runs, keeps the one in progress saved, and
/// records its result.
class WordMonger : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made by the application")
    Q_PROPERTY(bool inProgress READ inProgress NOTIFY savedChanged)
    Q_PROPERTY(parlor::wordmonger::Tally saved READ saved NOTIFY savedChanged)
    Q_PROPERTY(QString loadError MEMBER load_error_ NOTIFY savedChanged)
    Q_PROPERTY(parlor::wordmonger::Scores* scores READ scores CONSTANT)
    Q_PROPERTY(parlor::Settings* settings READ settings CONSTANT)

public:
    explicit WordMonger(const Services& services);

    /// Deals a new run in place of the saved one. The caller owns it; it saves itself as it is played.
    Q_INVOKABLE parlor::wordmonger::Run* newRun();
    /// The saved run, exactly as it was. Needs `inProgress`.
    Q_INVOKABLE parlor::wordmonger::Run* savedRun();

    bool inProgress() const { return saved_.has_value(); }
    Tally saved() const { return saved_ ? Tally::of(saved_->level, saved_->run) : Tally(); }
    Scores* scores() { return &scores_; }
    Settings* settings() const { return &services_.settings; }

signals:
    void savedChanged();

private:
    Run* open(State state);
    void save(const State& state);

    Services services_;
    Scores scores_;
    std::optional<State> saved_;
    /// Why the saved run was set aside, if it was.
    QString load_error_;
};

}  // namespace parlor::wordmonger
