#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

#include "wordmonger/play/replay.hpp"
#include "wordmonger/ui/errand.hpp"
#include "wordmonger/ui/play_mode.hpp"
#include "wordmonger/ui/run.hpp"

namespace parlor::wordmonger {

/// Holds a journal for the screens, and knows whether it can be played again.
class Replay : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(Status status MEMBER status_ NOTIFY changed)
    Q_PROPERTY(parlor::wordmonger::PlayMode::Kind kind READ kind NOTIFY changed)
    Q_PROPERTY(int points READ points NOTIFY changed)
    Q_PROPERTY(int seconds READ seconds NOTIFY changed)
    Q_PROPERTY(QString fileName READ fileName NOTIFY changed)

public:
    enum Status {
        Empty,
        Checking,
        Ready,
        CannotOpen,
        NoBeginning,
        Unreadable,
        TooLarge,
        OtherRules,
        OtherLexicon,
        WrongScore
    };
    Q_ENUM(Status)

    using QObject::QObject;

    /// The run as far as it has come.
    Q_INVOKABLE void takeRun(parlor::wordmonger::Run* run) { take(run->session().journal()); }
    Q_INVOKABLE void takeLast(parlor::wordmonger::PlayMode* mode) { take(mode->last_journal()); }
    /// Reads the file and plays it through on another thread. It is `Ready` only if its score holds.
    Q_INVOKABLE void openFile(const QString& path);

    /// Returns the system's words for what went wrong, or nothing.
    Q_INVOKABLE QString save(const QString& path) const;
    /// A run that plays itself and is recorded nowhere; the caller owns it. Needs `Ready`.
    Q_INVOKABLE parlor::wordmonger::Run* watch() const;

    bool ready() const { return status_ == Ready; }
    const Journal& journal() const { return journal_; }
    PlayMode::Kind kind() const { return static_cast<PlayMode::Kind>(journal_.mode); }
    int points() const { return journal_.points; }
    int seconds() const { return journal_.ticks / ticks_per_second; }
    /// A name to save it under.
    QString fileName() const;

signals:
    void changed();

private:
    void take(const std::optional<Journal>& journal);
    void show(Status status, Journal journal = {});

    Status status_ = Empty;
    Journal journal_;
    Errand check_;
};

}  // namespace parlor::wordmonger
