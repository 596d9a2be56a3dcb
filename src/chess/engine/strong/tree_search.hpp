#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "chess/engine/search_budget.hpp"
#include "chess/engine/strong/move_picker.hpp"
#include "chess/engine/strong/transposition_table.hpp"
#include "chess/engine/strong/values.hpp"

namespace parlor::chess::strong {

/// The values that still matter: above `alpha` and below `beta`.
struct Window {
    int alpha;
    int beta;

    Window flipped() const { return {-beta, -alpha}; }
    /// A null window, which only tests whether a value is above `alpha`.
    Window scout() const { return {alpha, alpha + 1}; }
    bool is_open() const { return beta > alpha + 1; }
};

/// One thread's alpha-beta search below the root. All that it is given must outlive it.
class TreeSearch {
public:
    TreeSearch(const SearchRequest& request, TranspositionTable& table, Experience& experience,
               SearchBudget& budget);

    /// The value of a move at the root, which means nothing once the budget is exhausted.
    /// `move_number` is its place, from 1, in the order tried.
    int search_root_move(Move move, int move_number, int depth, Window window);

    /// The play that follows that move, if its value was inside the window.
    std::span<const Move> continuation() const { return frames_[1].line; }

private:
    /// What is known at one ply of the present line.
    struct Frame {
        std::vector<Move> line;         ///< the best play from here
        std::optional<int> evaluation;  ///< nothing in check
        Move move{};                    ///< being searched; none for a pass
        int arrival = no_arrival;
        Move killer{};
        int reduction = 0;  ///< of the move being searched
        int cutoffs = 0;    ///< among the children of the same parent
    };

    struct Node {
        const Position& position;
        int ply;
        int depth;
        Window window;
        bool expects_cutoff = false;
        Move excluded{};  ///< left out, to see whether any other move is as good

        bool in_check = position.in_check();
        Finding known{};
        int raw_evaluation = 0;
        int evaluation = 0;  ///< corrected by experience
        bool improving = false;
        bool principal = window.is_open();  ///< on the best line, now or before

        /// The evaluation, or the table's value where that is a better estimate.
        int estimate() const {
            return known.corrects(evaluation) && !is_mate(known.value) ? known.value : evaluation;
        }
    };

    /// A move about to be searched.
    struct Trial {
        Move move;
        int number;
        bool quiet;
        int history = 0;
        int extension = 0;
    };

    struct Best {
        int value = -infinite_value;
        Move move{};  ///< only if it beat alpha
    };

    int search(const Position& position, int ply, int depth, Window window, bool expects_cutoff);
    int quiesce(const Position& position, int ply, Window window);
    Best search_moves(Node& node);
    Best search_captures(Node& node, Best best);
    int search_trial(const Node& node, const Trial& trial, int best_value);

    std::optional<int> settled_value(Node& node);
    void evaluate(Node& node);
    std::optional<int> shortcut(const Node& node);
    std::optional<int> value_of_passing(const Node& node, int lead);
    static bool is_futile_capture(const Node& node, Move move);
    static bool is_hopeless(const Node& node, const Trial& trial, MovePicker& picker);
    std::optional<int> test_singular(const Node& node, Trial& trial);
    int reduction(const Node& node, const Trial& trial) const;
    void reconsider_reduction(Node& node) const;

    bool improve(Node& node, Best& best, Move move, int value);
    void learn_from_cutoff(const Node& node, const MoveContext& context, Move best, const MoveList& tried);
    void remember(const Node& node, Window asked, const Best& best);

    Position enter(const Node& node, Move move);
    bool is_drawn(const Position& position, int ply) const;
    MoveContext context_of(const Node& node) const;

    const Position& root_;
    TranspositionTable& table_;
    Experience& experience_;
    SearchBudget& budget_;
    std::vector<Key> path_;  ///< the game's positions before the root, then one for each ply
    std::size_t root_place_;
    std::array<Frame, max_plies + 2> frames_;
    int root_depth_ = 0;
};

}  // namespace parlor::chess::strong
