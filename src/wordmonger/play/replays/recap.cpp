#include "wordmonger/play/replays/recap.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <set>
#include <string>
#include <utility>

#include "wordmonger/play/replays/playback.hpp"

namespace parlor::wordmonger {
namespace {

/// As in `best_per_word`.
std::pair<int, bool> merit_of(const Offer& offer) {
    return {offer.scored.score.points, !offer.slide};
}

/// Whether the player went on from `offered`: *cats* is a better form of *cat*, and *baking* of *bake* if it
/// scored as much.
bool is_covered_by(const ScoredWord& offered, const ScoredWord& played) {
    const std::string_view word = offered.word;
    const bool shares_stem =
        std::ssize(word) > shortest_word && played.word.starts_with(word.substr(0, word.size() - 1));
    return played.word.starts_with(word) || (played.score.points >= offered.score.points &&
                                             (shares_stem || played.word.find(word) != std::string::npos));
}

/// Gathers a recap, one level after another.
class Recapper {
public:
    explicit Recapper(const Lexicon& lexicon) : lexicon_(&lexicon) {}

    void look_at(const State& state) {
        for (const auto solve : {readable_words, words_one_slide_away}) {
            for (Offer& offer : solve(state, *lexicon_)) {
                consider(state, std::move(offer));
            }
        }
    }

    void note_played(const State& before, const Events& events) {
        for (const auto& event : events) {
            if (const auto* word = std::get_if<WordAccepted>(&event)) {
                const SubmitWord submit{word->tiles.front().cell, word->tiles.back().cell};
                const WordInfo info = lexicon_->find(word->word).value_or(WordInfo{});
                recap_.played.push_back({before.level, before.board, {std::nullopt, submit, *word, info}});
            }
        }
    }

    /// Forgets the word that an undo has taken back.
    void note_undo(const State& before, const State& after) {
        if (after.run.words < before.run.words && !recap_.played.empty()) {
            recap_.played.pop_back();
        }
    }

    void close_level(int level) {
        for (const RecapWord& word : recap_.played) {
            if (word.level == level) {
                std::erase_if(on_offer_, [&](const auto& entry) {
                    return is_covered_by(entry.second.offer.scored, word.offer.scored);
                });
            }
        }
        std::vector<RecapWord>& missed = recap_.missed;
        for (auto& [letters, word] : std::exchange(on_offer_, {})) {
            missed.push_back(std::move(word));
        }
        std::ranges::stable_sort(missed, std::ranges::greater{},
                                 [](const RecapWord& word) { return merit_of(word.offer); });
        std::set<std::string> seen;
        std::erase_if(missed,
                      [&](const RecapWord& word) { return !seen.insert(word.offer.scored.word).second; });
        missed.resize(std::min(missed.size(), most_missed_words));
    }

    Recap take() { return std::move(recap_); }

private:
    void consider(const State& state, Offer offer) {
        if (!offer.info.suggestible) {
            return;
        }
        const auto [known, is_new] = on_offer_.try_emplace(offer.scored.word);
        if (is_new || merit_of(offer) > merit_of(known->second.offer)) {
            known->second = {state.level, state.board, std::move(offer)};
        }
    }

    const Lexicon* lexicon_;
    Recap recap_;
    /// The best chance of each word in the level under way.
    std::map<std::string, RecapWord> on_offer_;
};

Recap recap_from(Session session, const Replay& replay, std::optional<int> level,
                 const std::atomic<bool>& stop) {
    Recapper recapper(session.lexicon());
    for (Playhead playhead(replay); !playhead.finished(session) && !stop;) {
        const State before = session.state();
        if (before.level > level.value_or(before.level)) {
            break;
        }
        const Happenings happenings = playhead.step(session);
        if (before.level != level.value_or(before.level)) {
            continue;
        }
        const bool level_over = session.state().level != before.level || playhead.finished(session);
        const bool moved = !happenings.commands.empty() && session.state().board != before.board;
        // A lesson allows one move only, so nothing is missed during it.
        if (level_over || (moved && !session.lesson())) {
            recapper.look_at(before);
        }
        recapper.note_played(before, happenings.events);
        recapper.note_undo(before, session.state());
        if (level_over) {
            recapper.close_level(before.level);
        }
    }
    return recapper.take();
}

}  // namespace

Result<Recap, ReplayError> recap_of(const Replay& replay, std::optional<int> level,
                                    const std::atomic<bool>& stop) {
    return start_playback(replay).map(
        [&](Session session) { return recap_from(std::move(session), replay, level, stop); });
}

}  // namespace parlor::wordmonger
