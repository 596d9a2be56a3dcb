#include "chess/coach/evaluation.hpp"

#include <algorithm>
#include <cstdlib>

namespace parlor::chess::coach {

std::vector<Evaluation> evaluations_of(std::span<const Analysis> analyses) {
    std::vector<Evaluation> evaluations(analyses.size());
    std::ranges::transform(analyses, evaluations.begin(), &Analysis::evaluation);
    return evaluations;
}

Evaluation evaluation_of(const Score& score, Color mover) {
    const int sign = mover == Color::White ? 1 : -1;
    if (score.mate_in) {
        return {sign * (*score.mate_in > 0 ? mate_centipawns : -mate_centipawns), std::abs(*score.mate_in)};
    }
    return {sign * std::clamp(score.centipawns, 1 - mate_centipawns, mate_centipawns - 1)};
}

bool prefers(Color side, const Evaluation& a, const Evaluation& b) {
    if (a.centipawns == b.centipawns && a.mate_in && b.mate_in) {
        return a.is_mate_by(side) ? *a.mate_in < *b.mate_in : *a.mate_in > *b.mate_in;
    }
    return a.centipawns_for(side) > b.centipawns_for(side);
}

Analysis preceded_by(Move move, Color mover, const Analysis& after) {
    Analysis before{after.evaluation, after.line};
    if (before.evaluation.is_mate_by(mover)) {
        ++*before.evaluation.mate_in;
    }
    before.line.insert(before.line.begin(), move);
    before.line.resize(std::min(before.line.size(), longest_line));
    return before;
}

}  // namespace parlor::chess::coach
