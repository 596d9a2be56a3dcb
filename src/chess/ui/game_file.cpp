#include "chess/ui/game_file.hpp"

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <sstream>

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>

namespace parlor::chess {
namespace {

constexpr std::chrono::milliseconds poll_interval(50);

GameFile::Fault fault_of(PgnError::Kind kind) {
    switch (kind) {
        case PgnError::Kind::BadPosition:
            return GameFile::BadPosition;
        case PgnError::Kind::IllegalMove:
            return GameFile::IllegalMove;
        case PgnError::Kind::AmbiguousMove:
            return GameFile::AmbiguousMove;
        case PgnError::Kind::NotAMove:
            return GameFile::NotAMove;
        case PgnError::Kind::NullMove:
            return GameFile::NullMove;
        case PgnError::Kind::Variant:
            return GameFile::OtherVariant;
        case PgnError::Kind::Unterminated:
            return GameFile::Unterminated;
        case PgnError::Kind::TooLarge:
            return GameFile::TooLarge;
        default:
            return GameFile::Unreadable;
    }
}

}  // namespace

QString shown_tag(const std::vector<PgnTag>& tags, std::string_view name) {
    const auto tag = std::ranges::find(tags, name, &PgnTag::name);
    const bool known = tag != tags.end() && tag->value.find_first_not_of("?-. ") != std::string::npos;
    return known ? QString::fromStdString(tag->value).simplified() : QString();
}

QString occasion_of(const std::vector<PgnTag>& tags) {
    QStringList parts{shown_tag(tags, "Event"), shown_tag(tags, "Date").remove(".??")};
    parts.removeAll(QString());
    return parts.join(" · ");
}

GameFile::GameFile() {
    poll_.setInterval(poll_interval);
    connect(&poll_, &QTimer::timeout, this, &GameFile::take_progress);
}

void GameFile::open(const QString& path) {
    const QFileInfo file(path);
    if (!file.isFile() || !file.isReadable()) {
        reset(file.isFile() ? NotAllowed : NotFound, file.fileName());
        return;
    }
    reset(Reading, file.fileName());
    read([place =
              file.filesystemFilePath()] { return std::make_unique<std::ifstream>(place, std::ios::binary); },
         file.size());
}

void GameFile::openText(const QString& text) {
    if (text.trimmed().isEmpty()) {
        reset(NothingToPaste, {});
        return;
    }
    reset(Reading, {});
    const std::string pgn = pasted_as_pgn(text.toStdString());
    read([&pgn] { return std::make_unique<std::istringstream>(pgn); }, std::ssize(pgn));
}

void GameFile::paste() {
    openText(QGuiApplication::clipboard()->text());
}

void GameFile::reset(Status status, const QString& name) {
    beginResetModel();
    poll_.stop();
    index_.reset();
    last_read_.reset();
    progress_ = {};
    endResetModel();
    status_ = status;
    name_ = name;
    emit changed();
}

void GameFile::read(const PgnIndex::Source& source, qint64 size) {
    size_ = std::max<qint64>(1, size);
    index_ = std::make_unique<PgnIndex>(source);
    poll_.start();
}

void GameFile::take_progress() {
    const PgnIndex::Progress reached = index_->progress();
    if (reached.games > progress_.games) {
        beginInsertRows({}, progress_.games, reached.games - 1);
        progress_ = reached;
        endInsertRows();
    }
    if (reached.finished) {
        poll_.stop();
        status_ = Ready;
    }
    emit changed();
    if (reached.finished) {
        emit finishedReading();
    }
}

const Result<PgnGame, PgnError>& GameFile::game(int place) const {
    if (!last_read_ || last_read_->first != place) {
        last_read_.emplace(place, index_->game(place));
    }
    return last_read_->second;
}

QVariant GameFile::data(const QModelIndex& row, int role) const {
    const auto& read = game(row.row());
    const std::vector<PgnTag>& tags = read ? read->tags : read.error().tags;
    switch (role) {
        case WhiteRole:
            return shown_tag(tags, "White");
        case BlackRole:
            return shown_tag(tags, "Black");
        case OccasionRole:
            return occasion_of(tags);
        case ResultRole:
            return QString::fromStdString(read ? read->result : "*");
        case FaultRole:
            return static_cast<int>(read ? NoFault : fault_of(read.error().kind));
        case LineRole:
            return read ? 0 : read.error().line;
        case SubjectRole:
            return QString::fromStdString(read ? "" : read.error().subject);
        case MessageRole:
            // The last part of the reader's message is the cause.
            return QString::fromStdString(read ? "" : read.error().message).section(": ", -1);
        default:
            return {};
    }
}

QHash<int, QByteArray> GameFile::roleNames() const {
    return {{WhiteRole, "white"}, {BlackRole, "black"}, {ResultRole, "result"},   {OccasionRole, "occasion"},
            {FaultRole, "fault"}, {LineRole, "line"},   {SubjectRole, "subject"}, {MessageRole, "message"}};
}

}  // namespace parlor::chess
