#pragma once

namespace parlor::chess::human {

/// What turns the model's forecast into play of a strength. The model knows less about a position than the
/// person whom it foresees, so drawing by its chances alone would play below the rating.
struct Grade {
    int rating;
    /// Times the scores. Over 100 favours the likelier moves.
    int sharpness_percent;
    /// What a move's score loses for each point in a thousand that the search thinks it throws away, in
    /// hundredths of a part of `score_unit`.
    int care;
    /// For a deeper search of the candidates than the model's own. 0 for none.
    int nodes;
    /// The plies without a capture or a pawn move that it may spend on a won ending before it finds the way.
    int dithering_plies;

    bool operator==(const Grade&) const = default;
};

/// `rating` is brought within `min_elo` and `max_elo`.
Grade grade_at(int rating);

}  // namespace parlor::chess::human
