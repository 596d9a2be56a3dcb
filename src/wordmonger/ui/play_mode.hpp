#pragma once

#include <optional>

#include <QObject>
#include <QtQml/qqmlregistration.h>

#include "platform/services.hpp"
#include "wordmonger/saves/word_book.hpp"
#include "wordmonger/ui/run.hpp"
#include "wordmonger/ui/scores.hpp"

namespace parlor::wordmonger {

/// One way to play: starts its runs, keeps the one in progress saved, and records the results.
class PlayMode : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made by the game")
    Q_PROPERTY(Kind kind READ kind CONSTANT)
    Q_PROPERTY(bool inProgress READ inProgress NOTIFY changed)
    Q_PROPERTY(parlor::wordmonger::Tally saved READ saved NOTIFY changed)
    Q_PROPERTY(QString loadError MEMBER load_error_ NOTIFY changed)
    Q_PROPERTY(parlor::wordmonger::Scores* scores READ scores CONSTANT)

public:
    /// In the order of `Mode`.
    enum Kind { Classic, Daily, Relaxed };
    Q_ENUM(Kind)

    /// `services` must outlive the mode.
    PlayMode(Mode mode, Services& services);

    /// Deals a new run in place of the saved one. The caller owns it; it saves itself as it is played.
    Q_INVOKABLE virtual parlor::wordmonger::Run* newRun();
    /// The saved run, exactly as it was. Needs `inProgress`.
    Q_INVOKABLE parlor::wordmonger::Run* savedRun();

    Kind kind() const { return static_cast<Kind>(mode_); }
    bool inProgress() const { return saved_.has_value(); }
    Tally saved() const { return saved_ ? Tally::of(saved_->level, saved_->run) : Tally(); }
    Scores* scores() { return &scores_; }

    /// Of the last run that was finished, if it can be read.
    std::optional<Journal> last_journal() const;

signals:
    void changed();
    void opened(parlor::wordmonger::Run* run);

protected:
    Run* start(std::uint64_t seed, bool tutorial);
    const std::optional<State>& saved_state() const { return saved_; }

    /// Whatever else must be saved in the same transaction as `state`.
    virtual storage::Changes changes_with(const State& /*state*/) { return {}; }

private:
    storage::Key key_in(const char* collection) const { return {collection, std::string(name(mode_))}; }
    Run* open(State state, Journal journal);
    void save(const Session& session);

    Mode mode_;
    Services& services_;
    Scores scores_;
    WordBook book_{services_.store};
    std::optional<State> saved_;
    /// Why the saved run was set aside, if it was.
    QString load_error_;
};

}  // namespace parlor::wordmonger
