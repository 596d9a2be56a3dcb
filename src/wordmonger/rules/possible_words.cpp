#include "wordmonger/rules/possible_words.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <limits>
#include <optional>
#include <vector>

namespace parlor::wordmonger {
namespace {

/// Where words fit on a board with locks. Swaps put the tiles of one region (unlocked tiles that touch) in
/// any order, and never take one out of it. A locked tile is a region of its own.
class Room {
public:
    /// If `through` is given, only words that use the tile there count.
    Room(const Board& board, std::optional<Cell> through) {
        region_of_.fill(no_region);
        for (const Cell cell : all_cells) {
            if (board.has_tile(cell) && region_of_[cell.index()] == no_region) {
                letters_.emplace_back();
                flood(board, cell);
            }
        }
        if (through) {
            needed_ = Needed{region_of_[through->index()], board[*through]->letter};
        }
        for (const Cell start : all_cells) {
            for (const Cell direction : directions) {
                add_slots(board, start, direction);
            }
        }
    }

    bool fits(std::string_view word) const {
        return std::ranges::any_of(slots_[word.size()], [&](const Slot& slot) { return fills(word, slot); });
    }

private:
    static constexpr int no_region = -1;

    /// The regions that a straight run of tiles passes through, in reading order.
    using Slot = std::array<int, longest_word>;

    struct Needed {
        int region;
        char letter;
    };

    void flood(const Board& board, Cell cell) {
        region_of_[cell.index()] = static_cast<int>(letters_.size()) - 1;
        ++letters_.back()[board[cell]->letter - 'a'];
        if (board.has_tile(cell, Condition::Locked)) {
            return;
        }
        for (const Cell direction : directions) {
            const Cell next = cell + direction;
            if (board.has_tile(next) && !board.has_tile(next, Condition::Locked) &&
                region_of_[next.index()] == no_region) {
                flood(board, next);
            }
        }
    }

    void add_slots(const Board& board, Cell start, Cell direction) {
        Slot slot{};
        int length = 0;
        bool useful = !needed_;
        for (Cell cell = start; board.has_tile(cell); cell = cell + direction) {
            const int region = region_of_[cell.index()];
            slot[length++] = region;
            useful = useful || region == needed_->region;
            if (useful && std::ranges::find(slots_[length], slot) == slots_[length].end()) {
                slots_[length].push_back(slot);
            }
        }
    }

    bool fills(std::string_view word, const Slot& slot) const {
        bool uses_needed = !needed_;
        for (std::size_t place = 0; place < word.size(); ++place) {
            int copies = 1;
            for (std::size_t earlier = 0; earlier < place; ++earlier) {
                copies += word[earlier] == word[place] && slot[earlier] == slot[place] ? 1 : 0;
            }
            if (copies > letters_[slot[place]][word[place] - 'a']) {
                return false;
            }
            uses_needed = uses_needed || (slot[place] == needed_->region && word[place] == needed_->letter);
        }
        return uses_needed;
    }

    std::array<int, cell_count> region_of_{};
    /// By region.
    std::vector<LetterCounts> letters_;
    /// By length.
    std::array<std::vector<Slot>, longest_word + 1> slots_;
    std::optional<Needed> needed_;
};

bool can_form(const Board& board, std::optional<Cell> through, int scowl_size, const Lexicon& lexicon) {
    // Without locks, any tiles can be brought to the bottom row and ordered there.
    std::optional<Room> room;
    if (!board.cells_with(Condition::Locked).empty()) {
        room.emplace(board, through);
    }
    bool found = false;
    const auto look = [&](std::string_view word, WordInfo info) {
        found = info.scowl_size <= scowl_size && (!room || room->fits(word));
        return !found;
    };
    if (through) {
        lexicon.for_each_spellable_with(board.letters(), board[*through]->letter, look);
    } else {
        lexicon.for_each_spellable(board.letters(), look);
    }
    return found;
}

}  // namespace

bool can_spell(LetterCounts letters, std::string_view word) {
    return std::ranges::all_of(word, [&](char letter) { return letters[letter - 'a']-- > 0; });
}

int count_possible_words(const Board& board, const Lexicon& lexicon, int limit) {
    int count = 0;
    lexicon.for_each_spellable(board.letters(), [&](std::string_view, WordInfo) { return ++count < limit; });
    return count;
}

bool can_form_word(const Board& board, const Lexicon& lexicon) {
    return can_form(board, std::nullopt, std::numeric_limits<int>::max(), lexicon);
}

bool can_form_word(const Board& board, int scowl_size, const Lexicon& lexicon) {
    return can_form(board, std::nullopt, scowl_size, lexicon);
}

bool can_form_word_through(const Board& board, Cell cell, int scowl_size, const Lexicon& lexicon) {
    return can_form(board, cell, scowl_size, lexicon);
}

}  // namespace parlor::wordmonger
