#pragma once

#include <map>

#include "chess/saves/learning_forms.hpp"

namespace parlor::chess::learn {

/// The player's progress in Learn, read from the store once and kept in step with it. A value that cannot be
/// read counts as absent, and is set aside before anything takes its place.
class LearningRecord {
public:
    explicit LearningRecord(storage::Store& store);

    std::optional<Feat> feat(std::string_view name) const;
    /// Keeps the better score.
    void note_feat(const std::string& name, Feat feat);

    const Attempts& attempts() const { return attempts_; }
    /// Only the first at each puzzle is kept.
    void note_attempt(const std::string& id, const Attempt& attempt);

    const std::vector<RepertoireLine>& lines(Color side) const { return lines_[index(side)]; }
    struct Addition {
        int added = 0;
        /// Left out, because the repertoire is full.
        int refused = 0;
    };
    /// Passes over one of the player's own that an existing line already has in full.
    Addition add_lines(std::vector<RepertoireLine> lines, Timestamp now);
    void remove_lines(const std::function<bool(const RepertoireLine&)>& goes);
    /// For each line of `side` that ends where `played` does.
    void note_recall(Color side, const Game& played, bool flawless, Timestamp now);

private:
    template <class Decode>
    void put(const storage::Key& key, std::string value, const Decode& decode);
    void put_line(const RepertoireLine& line);

    storage::Store& store_;
    std::map<std::string, Feat, std::less<>> feats_;
    Attempts attempts_;
    Repertoires lines_;
};

}  // namespace parlor::chess::learn
