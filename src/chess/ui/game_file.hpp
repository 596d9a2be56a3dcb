#pragma once

#include <memory>
#include <optional>

#include <QAbstractListModel>
#include <QTimer>
#include <QUrl>
#include <QtQml/qqmlregistration.h>

#include "chess/play/pgn_index.hpp"

namespace parlor::chess {

/// The games of an opened file or of pasted text. Rows appear while the rest is still being read.
class GameFile : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of the Exchange")
    Q_PROPERTY(Status status MEMBER status_ NOTIFY changed)
    Q_PROPERTY(QString name MEMBER name_ NOTIFY changed)
    Q_PROPERTY(int games READ rowCount NOTIFY changed)
    Q_PROPERTY(int faulty READ faulty NOTIFY changed)
    Q_PROPERTY(double progress READ progress NOTIFY changed)

public:
    enum Status { Closed, Reading, Ready, NotFound, NotAllowed, NothingToPaste };
    Q_ENUM(Status)

    /// Why a game cannot be read.
    enum Fault {
        NoFault,
        BadPosition,
        IllegalMove,
        AmbiguousMove,
        NotAMove,
        NullMove,
        OtherVariant,
        Unterminated,
        TooLarge,
        Unreadable
    };
    Q_ENUM(Fault)

    GameFile();

    Q_INVOKABLE void open(const QString& path);
    Q_INVOKABLE void openUrl(const QUrl& url) { open(url.toLocalFile()); }
    /// Takes PGN or a FEN.
    Q_INVOKABLE void openText(const QString& text);
    Q_INVOKABLE void paste();

    const Result<PgnGame, PgnError>& game(int place) const;
    int faulty() const { return progress_.faulty; }
    double progress() const { return static_cast<double>(progress_.bytes) / static_cast<double>(size_); }

    int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : progress_.games;
    }
    QVariant data(const QModelIndex& row, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

signals:
    void changed();
    void finishedReading();

private:
    enum Role {
        WhiteRole = Qt::UserRole,
        BlackRole,
        ResultRole,
        OccasionRole,
        FaultRole,
        LineRole,
        SubjectRole,
        MessageRole
    };

    void reset(Status status, const QString& name);
    void read(const PgnIndex::Source& source, qint64 size);
    void take_progress();

    Status status_ = Closed;
    /// Empty for pasted text.
    QString name_;
    qint64 size_ = 1;
    std::unique_ptr<PgnIndex> index_;
    PgnIndex::Progress progress_;
    QTimer poll_;
    /// A row asks for its roles one after another.
    mutable std::optional<std::pair<int, Result<PgnGame, PgnError>>> last_read_;
};

/// A tag for the screen: empty if it is missing or only a placeholder such as "?".
QString shown_tag(const std::vector<PgnTag>& tags, std::string_view name);

/// The event and the known part of the date.
QString occasion_of(const std::vector<PgnTag>& tags);

}  // namespace parlor::chess
