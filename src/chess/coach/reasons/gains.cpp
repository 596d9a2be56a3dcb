#include "chess/coach/reasons/gains.hpp"

#include <algorithm>

#include "chess/coach/reasons/device_names.hpp"
#include "chess/coach/reasons/quiet_reasons.hpp"
#include "chess/tactics/devices.hpp"
#include "chess/tactics/plans.hpp"
#include "chess/tactics/safety.hpp"
#include "chess/tactics/tagger.hpp"

namespace parlor::chess::coach {
namespace {

using tactics::Combination;
using tactics::Device;
using tactics::Ledger;
using tactics::worth;

/// A piece must be won within four moves, and a pawn within two. The third move is the last whose very
/// piece is named, since a defender has more choice of what to give up as a line goes on.
constexpr std::size_t piece_plies = 8;
constexpr std::size_t pawn_plies = 4;
constexpr std::size_t named_prize_plies = 4;

/// Whether the capture at `ply` only takes a piece that the opponent chose to give, after a quiet move.
bool accepts_sacrifice(const Ledger& line, std::size_t ply) {
    return ply > 0 && !line.takes(0) && !line.after(0).in_check() && line.takes(ply - 1) &&
           line.move(ply - 1).to() == line.move(ply).to() && line.move(ply - 1).to() != line.move(0).to() &&
           !contains(attacks(*line.after(0).piece_at(line.move(0).destination()), line.move(0).destination(),
                             line.after(0).board().occupied()),
                     line.move(ply - 1).from());
}

/// Whether the line starts with an even trade, and is a pawn up only because the other side chose not to take
/// back.
bool is_gambit_by_choice(const Ledger& line, int debt) {
    return line.size() > 1 && line.takes(0) && line.gain_by(0) <= debt && line.lasting_gain() - debt == 1 &&
           !line.takes(1);
}

/// A capture, a check or the advance of a passed pawn.
bool is_forcing(const Ledger& line, std::size_t ply) {
    const Board& board = line.after(ply).board();
    const Square square = line.move(ply).destination();
    return line.takes(ply) || line.after(ply).in_check() ||
           (board.type_at(square) == PieceType::Pawn && tactics::is_passed(board, square));
}

/// The ply at which the line has its gain in hand. Each quiet move on the way gives the defender a free
/// choice, which the end of a search has hardly looked into, so there may be only one after the first move.
std::optional<std::size_t> ply_of_gain(const Ledger& line, int debt) {
    const int lasting = line.lasting_gain() - debt;
    const int least = lasting <= 2 ? lasting : std::max(2, lasting / 2);
    int quiet_moves = 0;
    for (std::size_t ply = 0;
         lasting > 0 && ply < std::min(line.size(), least > 1 ? piece_plies : pawn_plies); ply += 2) {
        if (ply > 0 && !is_forcing(line, ply) && ++quiet_moves > 1) {
            break;
        }
        if (line.takes(ply) && !accepts_sacrifice(line, ply) &&
            std::min(line.gain_by(ply), line.gain_through(ply)) - debt >= least) {
            return ply;
        }
    }
    return std::nullopt;
}

/// A skewer is the work of a move only if the move sets it up, and a trap only if the move takes less. A
/// defender is not drawn away if it could still take back, from behind the piece that strikes.
bool is_the_point(const Combination& line, const tactics::Idea& idea) {
    if (idea.device == Device::Skewer) {
        return idea.square == line.landed(idea.ply).square;
    }
    if (idea.device == Device::Deflection) {
        const Square defender = line.landed(idea.ply + 1).square;
        return !contains(tactics::reach(line.after(idea.ply + 2).board(), defender),
                         line.move(idea.ply + 2).to());
    }
    const auto taken = line.taken(idea.ply);
    return idea.device != Device::Trap || !taken || worth(*taken) < worth(idea.pieces.front().type);
}

/// The tactic that leads to the capture at `gain_ply`. Of two, the earlier is the point.
std::optional<tactics::Idea> tactic_of(const Combination& line, int gain_ply) {
    using namespace tactics;
    for (int ply = 0; ply < gain_ply; ply += 2) {
        // A reply that neither takes nor answers a check is one of many. Only a trap holds against them all.
        if (ply > 0 && !line.checks(ply - 2) && !line.taken(ply - 1)) {
            if (auto idea = trap(line, ply); idea && is_the_point(line, *idea)) {
                return idea;
            }
            break;
        }
        for (const Finder find : {winning_fork, double_check, discovery, skewer, winning_pin, trap,
                                  captured_defender, deflection, attraction}) {
            if (auto idea = find(line, ply); idea && is_the_point(line, *idea)) {
                return idea;
            }
        }
        // After a quiet move in the middle, a later tactic hangs on one of many replies.
        if (ply > 0 && !line.taken(ply) && !line.checks(ply)) {
            break;
        }
    }
    if (auto queening = promotion(line, gain_ply)) {
        queening->ply = 0;
        return gain_ply > 0 && speeds_pawn(line, queening->pieces.front().square) ? queening : std::nullopt;
    }
    return gain_ply == 0 ? pinned_defender(line, 0) : std::nullopt;
}

void add_theme_of(Device device, std::vector<tactics::Theme>& themes) {
    const tactics::Theme theme = names_of(device).theme.value();
    if (const auto place = std::ranges::lower_bound(themes, theme);
        place == themes.end() || *place != theme) {
        themes.insert(place, theme);
    }
}

}  // namespace

Explanation mate_in(const Scene& scene, const Analysis& best) {
    return {.claim = Claim::Mate,
            .line = best.line,
            .mate_in = *best.evaluation.mate_in,
            .themes = themes_of(Combination(scene.position, best.line, scene.just_taken))};
}

std::optional<Explanation> material_gain(const Scene& scene, const Ledger& line, int debt) {
    const auto ply = ply_of_gain(line, debt);
    if (!ply) {
        return std::nullopt;
    }
    Explanation gain{.claim = Claim::Material, .line = line.moves_through(*ply)};
    const Combination moves(scene.position, gain.line, scene.just_taken);
    gain.idea = tactic_of(Combination(scene.position, moves.moves(static_cast<int>(*ply) + 1)),
                          static_cast<int>(*ply));
    // After a quiet move the defender has too much choice, unless the move has a point of its own.
    const bool starts_sharply = line.takes(0) || moves.checks(0);
    const bool has_point =
        gain.idea && (gain.idea->ply == 0 || (gain.idea->device == Device::Trap && gain.idea->ply == 2));
    if (!has_point && (!starts_sharply || is_gambit_by_choice(line, debt))) {
        return std::nullopt;
    }
    if (const auto victim = tactics::capture_by(scene.position, line.move(0));
        *ply == 0 && victim && victim->type != PieceType::Pawn && line.lasting_gain() - debt > 1) {
        gain.piece = victim;
    }
    gain.themes = themes_of(
        Combination(scene.position, moves.moves(moves.size() - (1 - moves.size() % 2)), scene.just_taken));
    if (gain.idea) {
        add_theme_of(gain.idea->device, gain.themes);
    }
    const auto prize = debt == 0 && *ply < named_prize_plies ? line.sole_prize(*ply) : std::nullopt;
    if (prize && worth(*prize) <= line.lasting_gain() && worth(*prize) + 1 >= line.lasting_gain()) {
        // Where a bishop and a knight were traded on the way, the one that falls last is the one won.
        const auto last = moves.taken(static_cast<int>(*ply));
        gain.prize = last && worth(*last) == worth(*prize) ? last : prize;
    }
    if (*ply == 0 && scene.just_taken && scene.just_taken->square == line.move(0).to() &&
        line.lasting_gain() <= worth(scene.just_taken->type)) {
        gain.claim = Claim::Recapture;
        gain.piece = tactics::placed(scene.position.board(), line.move(0).to());
        gain.idea.reset();
    }
    return gain;
}

std::optional<Explanation> gain_of(const Scene& scene, const Analysis& best) {
    if (best.evaluation.is_mate_by(scene.position.side_to_move())) {
        return mate_in(scene, best);
    }
    // What is taken on the way to a perpetual check is beside the point.
    if (suits(Device::PerpetualCheck, best.evaluation.centipawns)) {
        const std::vector<tactics::Idea> plans = plans_in(Combination(scene.position, best.line));
        if (!plans.empty() && plans.front().device == Device::PerpetualCheck) {
            return Explanation{.claim = Claim::Plan, .line = best.line, .idea = plans.front()};
        }
    }
    return material_gain(scene, Ledger(scene.position, best.line), 0);
}

}  // namespace parlor::chess::coach
