#pragma once

#include <QList>

#include "chess/ui/chess.hpp"
#include "chess/ui/piece_model.hpp"

namespace parlor::chess {

/// What a `Board` draws: the end of any game, live or not.
class BoardModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made by whatever has a game to show")
    Q_PROPERTY(QObject* pieces READ pieces CONSTANT)
    Q_PROPERTY(QList<int> sides READ sides NOTIFY changed)
    Q_PROPERTY(QList<int> kinds READ kinds NOTIFY changed)
    Q_PROPERTY(int lastFrom READ lastFrom NOTIFY changed)
    Q_PROPERTY(int lastTo READ lastTo NOTIFY changed)
    Q_PROPERTY(int castledRook READ castledRook NOTIFY changed)
    Q_PROPERTY(int taken READ taken NOTIFY changed)
    Q_PROPERTY(bool promoted READ promoted NOTIFY changed)
    Q_PROPERTY(bool mated READ mated NOTIFY changed)
    Q_PROPERTY(int king READ king NOTIFY changed)
    Q_PROPERTY(bool inCheck READ inCheck NOTIFY changed)
    Q_PROPERTY(int whiteLead READ whiteLead NOTIFY changed)

public:
    /// `lead_in` is marked as the last move of a game that has none.
    void show(const Game& game, std::optional<Move> lead_in = {});

    QObject* pieces() { return &pieces_; }
    /// By square, the `Chess::Side` of what stands there.
    QList<int> sides() const;
    /// By square, the `Chess::Kind` of what stands there.
    QList<int> kinds() const;
    int lastFrom() const { return last_move_ ? index(last_move_->from()) : no_square; }
    int lastTo() const { return last_move_ ? index(last_move_->destination()) : no_square; }
    /// The rook's row in `pieces` if the last move was castling, or -1.
    int castledRook() const { return castled_rook_; }
    /// The `Chess::Kind` that the last move captured.
    int taken() const { return taken_; }
    bool promoted() const { return last_move_ && last_move_->promotion(); }
    bool mated() const { return position_.in_check() && !position_.has_legal_move(); }
    /// The square of the king whose side is to move.
    int king() const { return index(position_.board().king(position_.side_to_move())); }
    bool inCheck() const { return position_.in_check(); }
    int whiteLead() const { return white_lead_in_pawns(position_.board()); }

signals:
    void changed();

private:
    Position position_ = Position::initial();
    std::optional<Move> last_move_;
    int castled_rook_ = -1;
    int taken_ = Chess::NoKind;
    PieceModel pieces_;
};

}  // namespace parlor::chess
