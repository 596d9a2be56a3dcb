#pragma once

// How the weighed terms become one value.

#include <algorithm>

#include "chess/engine/strong/evaluation/endings.hpp"
#include "chess/engine/strong/evaluation/pawn_terms.hpp"

namespace parlor::chess::strong {

/// What the tuner last wrote.
inline constexpr Weights tuned_weights{{
#include "chess/engine/strong/evaluation/weights.inc"
}};

/// The penalty for a king's danger is danger * danger / this in the middle game, and linear in the ending.
inline constexpr int danger_divisor = 512;

/// One side's terms, added up.
class TermSum {
public:
    void add(Term term, int place, int times) {
        (term >= Term::DangerBase ? danger_ : plain_) += packed_weights[slot(term, place)] * times;
    }

    Weight total() const {
        const Weight plain = unpack(plain_);
        const Weight danger = unpack(danger_);
        const int middle = std::max(danger.middle, 0);
        return {plain.middle + middle * middle / danger_divisor, plain.end + danger.end};
    }

private:
    /// Both values of a weight in one number, so that one addition does for both.
    static constexpr auto packed_weights = [] {
        std::array<std::int64_t, std::tuple_size_v<Weights>> packed{};
        std::ranges::transform(tuned_weights, packed.begin(), [](Weight weight) {
            return weight.middle + (std::int64_t{weight.end} << 32);
        });
        return packed;
    }();

    static Weight unpack(std::int64_t packed) {
        const auto middle = static_cast<std::int32_t>(packed);
        return {middle, static_cast<int>((packed - middle) >> 32)};
    }

    std::int64_t plain_ = 0;
    std::int64_t danger_ = 0;
};

inline Weight lead_of(const TermSum& white, const TermSum& black) {
    Weight difference = white.total();
    return difference += black.total() * -1;
}

/// What the terms make of a position.
struct Blend {
    int value;  ///< for White
    int phase;
    bool is_drawish;  ///< the side that leads can hardly win
};

inline Blend blend(const Board& board, Weight lead) {
    const int phase = game_phase(board);
    const int scale =
        winnable_scale(board, (lead.end != 0 ? lead.end : lead.middle) > 0 ? Color::White : Color::Black);
    const bool is_drawish = scale <= drawn_scale;
    const int middle = is_drawish ? lead.middle * scale / full_scale : lead.middle;
    return {(middle * phase + lead.end * scale / full_scale * (full_phase - phase)) / full_phase, phase,
            is_drawish};
}

}  // namespace parlor::chess::strong
