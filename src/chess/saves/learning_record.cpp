#include "chess/saves/learning_record.hpp"

#include <algorithm>

#include "chess/saves/forms.hpp"

namespace parlor::chess::learn {

LearningRecord::LearningRecord(storage::Store& store) : store_(store), lines_(load_repertoires(store)) {
    store.for_each(feats_collection, [&](const std::string& name, const std::string& value) {
        if (const auto feat = decode_feat(value)) {
            feats_.emplace(name, *feat);
        }
    });
    store.for_each(attempts_collection, [&](const std::string& name, const std::string& value) {
        if (auto attempt = decode_attempt(value)) {
            attempts_.emplace(name, std::move(*attempt));
        }
    });
}

template <class Decode>
void LearningRecord::put(const storage::Key& key, std::string value, const Decode& decode) {
    if (const auto old = store_.get(key); old && !decode(*old)) {
        store_.set_aside(key);
    }
    store_.put(key, std::move(value));
}

void LearningRecord::put_line(const RepertoireLine& line) {
    const storage::Key key = line_key(line);
    put(key, encode_line(line), [&](std::string_view text) { return decode_line(key.name, text); });
}

std::optional<Feat> LearningRecord::feat(std::string_view name) const {
    const auto found = feats_.find(name);
    return found == feats_.end() ? std::nullopt : std::optional(found->second);
}

void LearningRecord::note_feat(const std::string& name, Feat feat) {
    feat.best = std::max(feat.best, feats_[name].best);
    feats_[name] = feat;
    put({feats_collection, name}, encode_feat(feat), decode_feat);
}

void LearningRecord::note_attempt(const std::string& id, const Attempt& attempt) {
    if (attempts_.emplace(id, attempt).second) {
        put({attempts_collection, id}, encode_attempt(attempt), decode_attempt);
    }
}

LearningRecord::Addition LearningRecord::add_lines(std::vector<RepertoireLine> lines, Timestamp now) {
    // The longest first, so that a line that only begins another is passed over.
    std::ranges::stable_sort(lines, std::greater{},
                             [](const RepertoireLine& line) { return line.game.moves().size(); });
    Addition addition;
    for (RepertoireLine& line : lines) {
        std::vector<RepertoireLine>& kept = lines_[index(line.side)];
        if (std::ranges::any_of(kept, [&](const RepertoireLine& other) {
                return line.course.empty() ? other.reaches(line.game)
                                           : other.game == line.game && !other.course.empty();
            })) {
            continue;
        }
        // A course takes over a line that the player had already, with its schedule.
        if (const auto same = std::ranges::find(kept, line.game, &RepertoireLine::game); same != kept.end()) {
            same->course = line.course;
            put_line(*same);
        } else if (kept.size() < most_repertoire_lines) {
            line.schedule = {.last_tried = now};
            put_line(line);
            kept.push_back(std::move(line));
            ++addition.added;
        } else {
            ++addition.refused;
        }
    }
    return addition;
}

void LearningRecord::remove_lines(const std::function<bool(const RepertoireLine&)>& goes) {
    for (std::vector<RepertoireLine>& kept : lines_) {
        std::erase_if(kept, [&](const RepertoireLine& line) {
            if (goes(line)) {
                store_.erase(line_key(line));
            }
            return goes(line);
        });
    }
}

void LearningRecord::note_recall(Color side, const Game& played, bool flawless, Timestamp now) {
    for (RepertoireLine& line : lines_[index(side)]) {
        if (line.ends_at(played)) {
            line.schedule = after_attempt(line.schedule, flawless, now);
            put_line(line);
        }
    }
}

}  // namespace parlor::chess::learn
