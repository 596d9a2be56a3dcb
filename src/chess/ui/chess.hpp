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

    /// The kinds of `Opponent`.
    enum Level {
        Novice = static_cast<int>(chess::Level::Novice),
        Beginner = static_cast<int>(chess::Level::Beginner),
        Easy = static_cast<int>(chess::Level::Easy),
        Intermediate = static_cast<int>(chess::Level::Intermediate),
        Hard = static_cast<int>(chess::Level::Hard),
        Expert = static_cast<int>(chess::Level::Expert),
        Master = static_cast<int>(chess::Level::Master),
        MatchMe = static_cast<int>(chess::Level::Hint) + 1,
        Engine,
    };
    Q_ENUM(Level)

    /// Why an outside engine does not play on.
    enum Fault { NotPicked, CannotStart, LacksChess960, Crashed, Hung, MovedIllegally };
    Q_ENUM(Fault)

    enum Ending {
        NoEnding = -1,
        Checkmate = static_cast<int>(chess::Ending::Checkmate),
        Stalemate = static_cast<int>(chess::Ending::Stalemate),
        InsufficientMaterial = static_cast<int>(chess::Ending::InsufficientMaterial),
        FiftyMoves = static_cast<int>(chess::Ending::FiftyMoves),
        Threefold = static_cast<int>(chess::Ending::Threefold),
        Agreement = static_cast<int>(chess::Ending::Agreement),
        Resignation = static_cast<int>(chess::Ending::Resignation),
        OutOfTime = static_cast<int>(chess::Ending::OutOfTime),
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
        LowOnTime,
        EngineFailed,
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

inline Chess::Level level_of(const Opponent& opponent) {
    if (const auto* level = std::get_if<Level>(&opponent)) {
        return static_cast<Chess::Level>(*level);
    }
    return std::holds_alternative<Matched>(opponent) ? Chess::MatchMe : Chess::Engine;
}

/// The name of an outside engine, and otherwise empty.
inline QString engine_of(const Opponent& opponent) {
    const auto* engine = std::get_if<OutsideEngine>(&opponent);
    return engine != nullptr ? QString::fromStdString(engine->name) : QString();
}

}  // namespace parlor::chess
