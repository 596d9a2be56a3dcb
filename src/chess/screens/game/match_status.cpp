#include "chess/screens/game/match_status.hpp"

#include <numeric>

#include <fmt/ranges.h>

#include "chess/play/roster.hpp"
#include "chess/screens/board/board_words.hpp"
#include "chess/screens/board/draw_board.hpp"
#include "chess/screens/castle_text.hpp"
#include "chess/screens/game/play_timer.hpp"
#include "chess/screens/match_text.hpp"

namespace parlor::chess {
namespace {

/// What a row says of the state of play. Empty for a computer that is only waiting, which gives its name.
std::string status_caption(const text::Translator& text, const Match& match, Color side, bool lit,
                           bool thinking) {
    const auto outcome = match.outcome();
    if (outcome && !outcome->winner && side == match.terms().player) {
        return text.tr("draw");
    }
    if (thinking) {
        return text.tr("thinking…");
    }
    if (match.is_computer(side)) {
        return outcome && lit ? computer_wins_text(text, match, text.tr("computer wins")) : "";
    }
    const bool two_players = match.terms().mode == Mode::TwoPlayer;
    if (!lit) {
        return two_players ? side_name(text, side) : text.tr("you");
    }
    if (outcome) {
        return two_players ? wins_text(text, side) : text.tr("you win");
    }
    return two_players ? to_move_text(text, side) : text.tr("your move");
}

std::optional<ChessClock> clock_face(const text::Translator& text, const Match& match, Color side) {
    const auto left = match.time_left(side);
    if (!left) {
        return std::nullopt;
    }
    const std::string shown = clock_reading(text, *left);
    const auto outcome = match.outcome();
    return ChessClock{
        .reading = side == Color::White
                       ? TimeReading{"whiteClock", shown, text.tr("white’s clock, {0}", shown)}
                       : TimeReading{"blackClock", shown, text.tr("black’s clock, {0}", shown)},
        .lit = side == match.position().side_to_move() && (!outcome || outcome->ending == Ending::OutOfTime),
        .low = match.is_low_on_time(side)};
}

}  // namespace

ChessPlayer player_row(const text::Translator& text, const Match& match, Color side,
                       bool computer_is_thinking) {
    const bool white = side == Color::White;
    const auto outcome = match.outcome();
    ChessPlayer row{.key = white ? "whiteCaption" : "blackCaption",
                    .white = white,
                    .shield = "chess/shield-on",
                    .lit = outcome ? outcome->winner == side : match.position().side_to_move() == side,
                    .thinking = match.is_computer(side) && computer_is_thinking,
                    .clock = clock_face(text, match, side)};
    if (match.terms().mode == Mode::TwoPlayer) {
        row.shield = white ? "chess/shield-white" : "chess/shield-black";
    }
    const Opponent& opponent = match.terms().opponent;
    const bool outside = std::holds_alternative<OutsideEngine>(opponent);
    const auto* resident = std::get_if<Resident>(&opponent);
    if (match.is_computer(side) && resident != nullptr) {
        row.portrait = portrait_of(*resident);
        row.level = std::to_string(manner_of(*resident).rating);
    } else if (match.is_computer(side)) {
        row.level = opponent_name(text, outside ? Opponent(OutsideEngine{}) : opponent);
    }
    row.caption = status_caption(text, match, side, row.lit, row.thinking);
    if (row.caption.empty()) {
        row.caption = outside || resident != nullptr ? opponent_name(text, opponent) : text.tr("computer");
    }
    return row;
}

void fill_jail(ChessPlayer& row, const ui::Context& context, const TrackedPosition& shown) {
    constexpr int most_shown_singly = 4;
    const text::Translator& text = context.text;
    const Color side = row.white ? Color::Black : Color::White;
    std::array<int, piece_types.size()> counts{};
    for (const TrackedPiece& tracked : shown.pieces) {
        counts[index(tracked.piece.type)] += tracked.captured && tracked.piece.color == side ? 1 : 0;
    }
    const bool crowded = std::accumulate(counts.begin(), counts.end(), 0) > most_shown_singly;
    std::vector<std::string> spoken;
    for (const PieceType type : piece_types) {
        const int count = counts[index(type)];
        for (int copy = 0; copy < (crowded ? std::min(count, 1) : count); ++copy) {
            row.prisoners.push_back({index(type) * most_shown_singly + copy,
                                     piece_art({side, type}, context.settings.get(metal_board)),
                                     crowded && count > 1 ? text.number(count) : ""});
        }
        if (count > 0) {
            spoken.push_back(piece_words(text, Piece{side, type}) +
                             (count > 1 ? " × " + text.number(count) : ""));
        }
    }
    if (!spoken.empty()) {
        row.jail_spoken = text.tr("captured: {0}", fmt::format("{}", fmt::join(spoken, ", ")));
    }
    if (const int lead = (row.white ? 1 : -1) * white_lead_in_pawns(shown.position.board()); lead > 0) {
        row.lead = text.tr("+{0}", lead);
        row.jail_spoken += (spoken.empty() ? "" : "; ") + text.tr("ahead in material by {0}", lead);
    }
}

std::string computer_wins_text(const text::Translator& text, const Match& match, const std::string& unnamed) {
    const auto* resident = std::get_if<Resident>(&match.terms().opponent);
    return resident != nullptr ? text.trc("an opponent", "{0} wins", resident_name(text, *resident))
                               : unnamed;
}

std::string opponent_remark(const ui::Context& context, const Match& match) {
    const auto* resident = std::get_if<Resident>(&match.terms().opponent);
    const bool speaks = resident != nullptr && match.terms().mode == Mode::SinglePlayer &&
                        context.settings.get(opponent_remarks);
    const auto occasion = speaks ? occasion_in(match) : std::nullopt;
    return occasion ? resident_remark(context.text, *resident, *occasion) : "";
}

ChessBanner move_banner(const text::Translator& text, const Match& match) {
    if (match.position().in_check()) {
        return match.position().has_legal_move() ? ChessBanner{BannerKind::Check, text.tr("check")}
                                                 : ChessBanner{BannerKind::Mate, text.tr("checkmate")};
    }
    const std::vector<Move>& moves = match.game().moves();
    return !moves.empty() && moves.back().is_castling() ? ChessBanner{BannerKind::Castled, text.tr("castled")}
                                                        : ChessBanner{};
}

TimeReading time_played_reading(const text::Translator& text, const Match& match) {
    const std::string shown =
        text::clock_text(std::chrono::floor<std::chrono::seconds>(match.state().time_played));
    return {"timePlayed", shown, text.tr("time played, {0}", shown)};
}

}  // namespace parlor::chess
