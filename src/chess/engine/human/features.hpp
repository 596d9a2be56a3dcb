#pragma once

// A network's input is a short list of numbers, each of which names one fact out of some thousands.

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdint>
#include <span>
#include <vector>

#include "chess/engine/human/ratings.hpp"
#include "chess/rules/piece.hpp"

namespace parlor::chess::human {

using Feature = std::uint16_t;

/// One of `Count` cases. A product of two is one of all their pairs.
template <int Count>
struct OneOf {
    int value;

    template <int Others>
    constexpr OneOf<Count * Others> operator*(OneOf<Others> other) const {
        return {value * Others + other.value};
    }
};

constexpr OneOf<2> whether(bool holds) {
    return {holds ? 1 : 0};
}

constexpr OneOf<6> which(PieceType type) {
    return {index(type)};
}

/// `value`, brought within 0 to `Most`.
template <int Most>
constexpr OneOf<Most + 1> up_to(int value) {
    return {std::clamp(value, 0, Most)};
}

/// How many of the rising `Edges` the value reaches.
template <int... Edges>
constexpr OneOf<sizeof...(Edges) + 1> band(int value) {
    return {((value >= Edges ? 1 : 0) + ...)};
}

/// Numbers the features in the order in which their groups are opened, which must never depend on the
/// position.
class FeatureWriter {
public:
    template <int Count>
    class Group {
    public:
        Group(std::vector<Feature>& features, int first) : features_(features), first_(first) {}

        void add(OneOf<Count> fact) {
            assert(fact.value >= 0 && fact.value < Count);
            features_.push_back(static_cast<Feature>(first_ + fact.value));
        }

    private:
        std::vector<Feature>& features_;
        int first_;
    };

    FeatureWriter(std::vector<Feature>& features, int first) : features_(features), next_(first) {}

    /// A group of which any number of facts hold.
    template <int Count>
    Group<Count> open() {
        next_ += Count;
        return {features_, next_ - Count};
    }

    /// A group of which one holds.
    template <int Count>
    void add(OneOf<Count> fact) {
        open<Count>().add(fact);
    }

    template <int Count>
    void add_if(bool holds, OneOf<Count> fact) {
        if (Group<Count> group = open<Count>(); holds) {
            group.add(fact);
        }
    }

    /// The number after the last group's.
    int next() const { return next_; }

private:
    std::vector<Feature>& features_;
    int next_;
};

/// A choice between moves, as a network is given it.
struct Question {
    std::vector<Feature> shared;    ///< what holds whichever move is played
    std::vector<Feature> of_moves;  ///< each move's, one after another
    std::vector<std::size_t> ends;  ///< where each move's end
    int vocabulary = 0;             ///< every feature is less than this

    std::span<const Feature> of_move(std::size_t move) const {
        const std::size_t first = move == 0 ? 0 : ends[move - 1];
        return std::span(of_moves).subspan(first, ends[move] - first);
    }

    void clear() {
        shared.clear();
        of_moves.clear();
        ends.clear();
    }
};

/// One feature for each learnt rating above the lowest that `rating` is nearest to or beyond, so that
/// neighbours share most of what they learn.
inline void add_rating(FeatureWriter& out, int rating) {
    auto passed = out.open<learnt_ratings - 1>();
    for (int step = 0; step < nearest_learnt(rating); ++step) {
        passed.add({step});
    }
}

}  // namespace parlor::chess::human
