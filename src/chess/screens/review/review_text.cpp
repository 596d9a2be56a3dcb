#include "chess/screens/review/review_text.hpp"

#include <array>
#include <cmath>

#include "chess/coach/reasons/wording.hpp"
#include "chess/notation/san.hpp"
#include "chess/screens/match_text.hpp"

namespace parlor::chess {
namespace {

using coach::MoveVerdict;

constexpr std::array bad_verdicts{MoveVerdict::Inaccuracy, MoveVerdict::Mistake, MoveVerdict::Blunder};

std::string count_text(const text::Translator& text, MoveVerdict verdict, int count) {
    switch (verdict) {
        case MoveVerdict::Inaccuracy:
            return text.trn("{0} inaccuracy", "{0} inaccuracies", count);
        case MoveVerdict::Mistake:
            return text.trn("{0} mistake", "{0} mistakes", count);
        default:
            return text.trn("{0} blunder", "{0} blunders", count);
    }
}

std::string verdict_text(const text::Translator& text, const std::string& move,
                         const coach::MoveReview& review) {
    const bool unsure = review.is_unsure();
    switch (review.verdict) {
        case MoveVerdict::Inaccuracy:
            return unsure ? text.tr("{0} may be an inaccuracy", move) : text.tr("{0} is an inaccuracy", move);
        case MoveVerdict::Mistake:
            return unsure ? text.tr("{0} may be a mistake", move) : text.tr("{0} is a mistake", move);
        case MoveVerdict::Blunder:
            return unsure ? text.tr("{0} may be a blunder", move) : text.tr("{0} is a blunder", move);
        case MoveVerdict::Ok:
            break;
    }
    return move;
}

std::string who_played(const text::Translator& text, Color side, std::optional<Color> player) {
    if (!player) {
        return side_name(text, side);
    }
    return side == player ? text.tr("you") : text.tr("computer");
}

std::string praise_title(const text::Translator& text, const std::string& move, coach::Merit merit) {
    return merit == coach::Merit::Sacrifice ? text.tr("{0} is a fine sacrifice", move)
                                            : text.tr("{0} is well played", move);
}

/// For a move that gets neither blame nor praise.
std::string plain_remark(const text::Translator& text, const coach::MoveReview& move,
                         const std::string& best) {
    if (move.played == null_move) {
        return text.tr("The file has a pass here, which is not judged.");
    }
    if (move.book == coach::BookStatus::Follows) {
        return text.tr("A book move: this is well-known opening play.");
    }
    return move.best == move.played ? text.tr("No better move was found.")
                                    : text.tr("Little is lost by this move.") + best;
}

/// "about 30%" or "under 1%": a forecast is no finer than that.
std::string share_text(const text::Translator& text, double chance) {
    constexpr long most_percent = 95;
    const long percent = chance < 0.1 ? std::lround(100 * chance) : 5 * std::lround(20 * chance);
    return percent == 0 ? text.tr("under 1%") : text.tr("about {0}%", std::min(percent, most_percent));
}

std::string people_text(const text::Translator& text, const Position& before, const coach::MoveReview& move,
                        const coach::People& people, int rating) {
    constexpr double natural_chance = 0.2;
    const double played = coach::chance_at(people.played, rating);
    const std::string shared = share_text(text, played);
    const std::string found = share_text(text, coach::chance_at(people.best, rating));
    const std::string best = to_san(before, move.best);
    return played >= natural_chance && !move.is_unsure()
               ? text.tr("A natural slip: {1} of players rated {0} play it, and {2} find {3}.",
                         std::to_string(rating), shared, found, best)
               : text.tr("Of players rated {0}, {1} would play it, and {2} would find {3}.",
                         std::to_string(rating), shared, found, best);
}

}  // namespace

MoveGrade grade_of(const coach::MoveReview& move) {
    if (move.praise) {
        return MoveGrade::Right;
    }
    return move.book == coach::BookStatus::Follows ? MoveGrade::Book : static_cast<MoveGrade>(move.verdict);
}

std::string score_text(const text::Translator& text, const coach::Evaluation& evaluation) {
    const bool black_leads = evaluation.centipawns < 0;
    if (evaluation.mate_in) {
        return evaluation.mate_in == 0 ? ""
                                       : (black_leads ? "#−" : "#") + std::to_string(*evaluation.mate_in);
    }
    const long tenths = std::lround(std::abs(evaluation.centipawns) / 10.0);
    const std::string pawns = text.decimal(static_cast<double>(tenths) / 10, 1);
    return tenths == 0 ? pawns : (black_leads ? "−" : "+") + pawns;
}

std::string mistakes_text(const text::Translator& text, const coach::Review& review, Color side,
                          std::optional<Color> player) {
    std::string made;
    for (const MoveVerdict verdict : bad_verdicts) {
        if (const int count = review.count(side, verdict); count > 0) {
            made += (made.empty() ? "" : ", ") + count_text(text, verdict, count);
        }
    }
    return text.trc("a player, and their mistakes", "{0}: {1}", who_played(text, side, player),
                    made.empty() ? text.tr("no mistakes") : made);
}

std::string played_like_text(const text::Translator& text, coach::PlayedRating played) {
    const auto rounded = [](int points) { return std::to_string((points + 25) / 50 * 50); };
    return text.tr("played like {0}, give or take {1}", rounded(played.rating), rounded(played.doubt));
}

std::string accuracy_text(const text::Translator& text, std::optional<double> accuracy) {
    return accuracy ? text.tr("{0}%", std::lround(*accuracy)) : "–";
}

std::string phase_text(const text::Translator& text, coach::Phase phase) {
    constexpr std::array names{text::mark("opening"), text::mark("middle"), text::mark("endgame")};
    return text.tr(names[static_cast<std::size_t>(phase)]);
}

CoachRemark remark_on(const text::Translator& text, const Position& before, const coach::MoveReview& move,
                      const std::optional<coach::People>& people, int rating) {
    const std::string played = coach::shown_line(before, {&move.played, 1});
    CoachRemark remark{.title = verdict_text(text, played, move), .graded = true, .grade = grade_of(move)};
    const std::string advised = to_san(before, move.best);
    const std::string best =
        " " + (move.why && !move.is_unsure() ? text.tr("Best was {0}.", advised)
                                             : text.tr("The engine prefers {0}.", advised));
    if (move.why) {
        // A sentence that is not about a punishment names the better move itself.
        remark.text = coach::Voice(text).blame(before, *move.why);
        if (people && people->easier) {
            remark.text += " " + text.tr("{0} was easier to find than {1}, and about as good.",
                                         to_san(before, *people->easier), advised);
        } else if (move.why->is_punishment()) {
            remark.text += best;
        }
        if (people && !people->best.empty()) {
            remark.aside = people_text(text, before, move, *people, rating);
        }
    } else if (move.praise) {
        remark.title = praise_title(text, played, move.praise->merit);
        remark.text = coach::Voice(text).praise(before, *move.praise);
    } else {
        remark.text = plain_remark(text, move, best);
    }
    if (move.book == coach::BookStatus::Leaves) {
        remark.text += " " + text.tr("Here the game leaves the opening book.");
    }
    return remark;
}

void add_punishment_arrow(BoardLook& look, const coach::Explanation& why) {
    if (!why.is_punishment() || !why.key_move()) {
        return;
    }
    look.arrows.push_back(arrow_for("punishmentArrow", *why.key_move(), true));
    // The pieces of a later idea may not be in their places yet.
    if (why.idea && why.idea->ply == 0 && why.claim == coach::Claim::Material) {
        for (const coach::PlacedPiece piece : why.idea->pieces) {
            look.framed |= bit(piece.square);
        }
    }
}

BoardLook verdict_look(const coach::MoveReview& move) {
    BoardLook look{.grade = grade_of(move)};
    if (move.why) {
        add_punishment_arrow(look, *move.why);
    }
    if (move.why && look.arrows.empty()) {
        look.arrows.push_back(arrow_for("betterArrow", move.best));
    }
    return look;
}

}  // namespace parlor::chess
