#include "wordmonger/ui/replay.hpp"

#include <filesystem>
#include <fstream>
#include <utility>

#include <QFileInfo>

#include "platform/text_export.hpp"
#include "wordmonger/lexicon/english.hpp"

namespace parlor::wordmonger {
namespace {

Replay::Status status_of(const ReplayError& error) {
    switch (error.kind) {
        case ReplayError::Kind::TooLarge:
            return Replay::TooLarge;
        case ReplayError::Kind::OtherRules:
            return Replay::OtherRules;
        case ReplayError::Kind::OtherLexicon:
            return Replay::OtherLexicon;
        case ReplayError::Kind::WrongScore:
            return Replay::WrongScore;
        case ReplayError::Kind::Unreadable:
            break;
    }
    return Replay::Unreadable;
}

Result<Journal, Replay::Status> checked_file(const QString& path, const std::stop_token& stop) {
    std::ifstream file;
    // Opening a pipe could wait for ever.
    if (QFileInfo(path).isFile()) {
        file.open(std::filesystem::path(path.toStdU16String()), std::ios::binary);
    }
    if (!file.is_open()) {
        return refuse(Replay::CannotOpen);
    }
    return read_replay(file)
        .and_then([&](const Journal& journal) {
            return check_replay(journal, english_lexicon(), stop).map([&](const RunSummary&) {
                return journal;
            });
        })
        .map_error(status_of);
}

}  // namespace

void Replay::openFile(const QString& path) {
    show(Checking);
    check_.start([path](const std::stop_token& stop) { return checked_file(path, stop); },
                 [this](const Result<Journal, Status>& journal) {
                     show(journal ? Ready : journal.error(), journal.value_or(Journal{}));
                 });
}

QString Replay::save(const QString& path) const {
    return save_text(path, encode_journal(journal_));
}

Run* Replay::watch() const {
    return new Run(Session(journal_.first_state(), english_lexicon()), Playhead(journal_));
}

QString Replay::fileName() const {
    return QString("wordmonger-%1-%2.wmreplay")
        .arg(QString::fromUtf8(name(journal_.mode)))
        .arg(journal_.points);
}

void Replay::take(const std::optional<Journal>& journal) {
    check_.abandon();
    if (!journal) {
        show(Empty);
    } else if (journal->rules == 0) {
        show(NoBeginning, *journal);
    } else {
        const auto origin = check_origin(*journal, english_lexicon());
        show(origin ? Ready : status_of(origin.error()), *journal);
    }
}

void Replay::show(Status status, Journal journal) {
    status_ = status;
    journal_ = std::move(journal);
    emit changed();
}

}  // namespace parlor::wordmonger
