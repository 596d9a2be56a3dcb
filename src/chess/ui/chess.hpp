#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

#include "chess/play/match.hpp"

namespace parlor::chess {

/// The game's vocabulary for QML. An enumeration that the rules have too takes its values from them.
/// A square is its index, from 0 for a1 to 63 for h8, or `no_square`.
class Chess : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Only names")

public:
    enum Side { NoSide = -1, White = index(Color::White), Black = index(Color::Black) };
    Q_ENUM(Side)

    /// In the order of `PieceType`.
    enum Kind { NoKind = -1, Pawn, Knight, Bishop, Rook, Queen, King };
    Q_ENUM(Kind)

    enum Level {
        Easy = static_cast<int>(chess::Level::Easy),
        Intermediate = static_cast<int>(chess::Level::Intermediate),
        Hard = static_cast<int>(chess::Level::Hard),
    };
    Q_ENUM(Level)

    enum Ending {
        NoEnding = -1,
        Checkmate = static_cast<int>(chess::Ending::Checkmate),
        Stalemate = static_cast<int>(chess::Ending::Stalemate),
        InsufficientMaterial = static_cast<int>(chess::Ending::InsufficientMaterial),
        FiftyMoves = static_cast<int>(chess::Ending::FiftyMoves),
        Threefold = static_cast<int>(chess::Ending::Threefold),
        Agreement = static_cast<int>(chess::Ending::Agreement),
        Resignation = static_cast<int>(chess::Ending::Resignation),
    };
    Q_ENUM(Ending)

    /// What became of a typed move.
    enum Reading { Played, NotYourTurn, NotAMove, NotLegal, ExposesKing, Ambiguous };
    Q_ENUM(Reading)

    /// What happens at the table, for banners, sounds and announcements. Each comes with the side that did
    /// it. A move is `Moved`, then whichever of the events after that apply, in their order here.
    enum Event {
        Started,
        PieceSelected,
        Refused,
        RefusedForCheck,
        Hinted,
        Undone,
        DrawTooEarly,
        DrawDeclined,
        Moved,
        Captured,
        Castled,
        Promoted,
        Checked,
        Mated,
        Won,
        Drawn,
    };
    Q_ENUM(Event)
};

static_assert(Chess::King == index(PieceType::King));

inline constexpr int no_square = -1;

constexpr int square_number(std::optional<Square> square) {
    return square ? index(*square) : no_square;
}

constexpr Chess::Side side_of(std::optional<Color> color) {
    return color ? static_cast<Chess::Side>(*color) : Chess::NoSide;
}

}  // namespace parlor::chess
