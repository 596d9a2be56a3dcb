#pragma once

#include "chess/ui/board_model.hpp"
#include "chess/ui/chess.hpp"
#include "store/store.hpp"

namespace parlor::chess {

/// One mode's autosave, and what the menus say about it.
class SavedMatch : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of the ChessGame")
    Q_PROPERTY(bool exists READ exists NOTIFY changed)
    Q_PROPERTY(parlor::chess::Chess::Level level READ level NOTIFY changed)
    Q_PROPERTY(QString engine READ engine NOTIFY changed)
    Q_PROPERTY(parlor::chess::Chess::Side player READ player NOTIFY changed)
    Q_PROPERTY(parlor::chess::Chess::Side turn READ turn NOTIFY changed)
    Q_PROPERTY(int moveNumber READ moveNumber NOTIFY changed)
    Q_PROPERTY(parlor::chess::BoardModel* board READ board CONSTANT)

public:
    SavedMatch(storage::Store& store, Mode mode);

    /// Meaningful only if it `exists`.
    const Match& value() const { return match_; }
    /// Saves `match`, or records its result if it is over.
    void keep(const Match& match);
    void discard();

    /// Whether the autosave could not be read and has now been set aside; the player should be told.
    Q_INVOKABLE bool setAsideIfUnreadable();

    bool exists() const { return exists_; }
    Chess::Level level() const { return level_of(match_.terms().opponent); }
    QString engine() const { return engine_of(match_.terms().opponent); }
    Chess::Side player() const { return side_of(match_.terms().player); }
    Chess::Side turn() const { return side_of(match_.position().side_to_move()); }
    int moveNumber() const { return match_.position().fullmove_number(); }
    BoardModel* board() { return &board_; }

signals:
    void changed();

private:
    void show(const Match& match);

    storage::Store& store_;
    Mode mode_;
    Match match_;
    bool exists_ = false;
    bool unreadable_ = false;
    BoardModel board_;
};

}  // namespace parlor::chess
