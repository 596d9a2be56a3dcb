#include "chess/screens/review/review_text.hpp"

#include <array>
#include <cmath>

#include "chess/coach/wording.hpp"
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

std::string verdict_text(const text::Translator& text, const std::string& move, MoveVerdict verdict) {
    switch (verdict) {
        case MoveVerdict::Inaccuracy:
            return text.tr("{0} is an inaccuracy", move);
        case MoveVerdict::Mistake:
            return text.tr("{0} is a mistake", move);
        case MoveVerdict::Blunder:
            return text.tr("{0} is a blunder", move);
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

std::string accuracy_name(const text::Translator& text, Color side, std::optional<Color> player) {
    if (player) {
        return side == player ? text.tr("your accuracy") : text.tr("computer");
    }
    return side == Color::White ? text.tr("white’s accuracy") : text.tr("black’s accuracy");
}

}  // namespace

std::string opposition_text(const text::Translator& text, const Match& match) {
    if (match.terms().mode == Mode::TwoPlayer) {
        return text.tr("two player");
    }
    const std::string opponent = opponent_name(text, match.terms().opponent);
    return std::holds_alternative<OutsideEngine>(match.terms().opponent)
               ? opponent
               : text.tr("computer ({0})", opponent);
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

SideAccuracy side_accuracy(const text::Translator& text, const coach::Review* review, Color side,
                           std::optional<Color> player) {
    SideAccuracy shown{.key = side == Color::White ? "whiteAccuracy" : "blackAccuracy",
                       .value = "–",
                       .name = accuracy_name(text, side, player),
                       .short_name = who_played(text, side, player),
                       .measure = text.tr("accuracy"),
                       .own = side == player};
    if (review == nullptr) {
        return shown;
    }
    if (const auto accuracy = review->accuracy[index(side)]) {
        shown.value = text.tr("{0}%", std::lround(*accuracy));
    }
    for (const MoveVerdict verdict : bad_verdicts) {
        const int count = review->count(side, verdict);
        shown.counts.push_back(
            {count_text(text, verdict, count), count > 0 ? grade_of(verdict) : MoveGrade::Sound});
    }
    return shown;
}

CoachRemark remark_on(const text::Translator& text, const Position& before, const coach::MoveReview& move) {
    CoachRemark remark{
        .title = verdict_text(text, coach::shown_line(before, {&move.played, 1}), move.verdict),
        .graded = true,
        .grade = grade_of(move.verdict)};
    const std::string best = " " + text.tr("Best was {0}.", to_san(before, move.best));
    if (move.why) {
        // A sentence that is not about a punishment names the better move itself.
        remark.text = coach::shown_sentence(text, before, *move.why) + (move.why->key_ply > 0 ? best : "");
    } else if (move.played == null_move) {
        remark.text = text.tr("The file has a pass here, which is not judged.");
    } else if (move.best != move.played) {
        remark.text = text.tr("Little is lost by this move.") + best;
    } else {
        remark.text = text.tr("No better move was found.");
    }
    return remark;
}

void add_punishment_arrow(BoardLook& look, const coach::Explanation& why) {
    if (why.key_ply > 0) {
        look.arrows.push_back(arrow_for("punishmentArrow", why.key_move(), true));
    }
}

}  // namespace parlor::chess
