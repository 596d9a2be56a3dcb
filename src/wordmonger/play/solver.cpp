#include "wordmonger/play/solver.hpp"

#include <algorithm>
#include <array>
#include <bitset>
#include <cstdint>
#include <functional>
#include <set>
#include <string>
#include <string_view>
#include <utility>

#include "wordmonger/rules/tiles/gravity.hpp"
#include "wordmonger/rules/tiles/slide.hpp"

namespace parlor::wordmonger {
namespace {

using CellSet = std::bitset<cell_count>;

constexpr CellSet top_row(0b1111111);
constexpr CellSet left_column(0b1'0000001'0000001'0000001'0000001'0000001'0000001);

/// Remembers what recent runs of letters are, since most of them recur from one slide to the next.
class RunMemo {
public:
    enum Verdict : std::uint8_t { DeadEnd, Prefix, Word };

    explicit RunMemo(const Lexicon& lexicon) : lexicon_(&lexicon) {}

    Verdict operator()(std::string_view run) {
        std::uint64_t key = 0;
        for (const char letter : run) {
            key = key << 8U | static_cast<unsigned char>(letter);
        }
        // Seven letters leave a byte for the verdict.
        std::uint64_t& slot = slots_[key * 0x9E3779B97F4A7C15ULL >> (64U - slot_bits)];
        if (slot >> 8U != key) {
            slot = key << 8U | judge(run);
        }
        return static_cast<Verdict>(slot & 0xFFU);
    }

private:
    static constexpr unsigned slot_bits = 12;

    Verdict judge(std::string_view run) const {
        if (!lexicon_->has_prefix(run)) {
            return DeadEnd;
        }
        return lexicon_->find(run) ? Word : Prefix;
    }

    const Lexicon* lexicon_;
    std::array<std::uint64_t, std::size_t{1} << slot_bits> slots_{};
};

/// Reads words off a copy of the state, on which it tries one slide at a time.
class Reader {
public:
    Reader(const State& state, const Lexicon& lexicon)
        : board_(&state.board), trial_(state), lexicon_(&lexicon), verdict_on_(lexicon) {}

    void read_all() { read_through(CellSet().set(), std::nullopt); }

    void read_after(SlideTile slide) {
        const auto moves = plan_slide(*board_, slide.from, slide.to);
        if (!moves) {
            return;
        }
        Board& board = trial_.board;
        move_tiles(board, *moves);
        CellSet changed;
        for (const TileMove& move : *moves) {
            changed.set(move.to.index());
            if (move.tile.condition == Condition::Cracked) {
                board[move.to].reset();
            }
        }
        const std::vector<TileMove> falls = plan_fall(board);
        move_tiles(board, falls);
        for (const TileMove& fall : falls) {
            changed.set(fall.to.index());
        }
        read_through(changed, slide);
        board = *board_;
    }

    std::vector<Offer> take_offers() { return std::move(offers_); }

private:
    /// Reads the words that use any of `cells`.
    void read_through(const CellSet& cells, std::optional<SlideTile> slide) {
        constexpr int last = board_size - 1;
        for (int line = 0; line < board_size; ++line) {
            if ((cells & (top_row << static_cast<std::size_t>(line) * board_size)).any()) {
                read_line({0, line}, {1, 0}, cells, slide);
                read_line({last, line}, {-1, 0}, cells, slide);
            }
            if ((cells & (left_column << line)).any()) {
                read_line({line, 0}, {0, 1}, cells, slide);
                read_line({line, last}, {0, -1}, cells, slide);
            }
        }
    }

    void read_line(Cell edge, Cell direction, const CellSet& cells, std::optional<SlideTile> slide) {
        std::array<char, board_size> letters{};
        // The nearest of `cells` at or after `start`, which a word must reach.
        int reach = board_size;
        for (int start = board_size - 1; start >= 0; --start) {
            const Cell from = edge + direction * start;
            letters[start] = trial_.board[from] ? trial_.board[from]->letter : ' ';
            reach = cells[from.index()] ? start : reach;
            for (int end = std::max(start + shortest_word - 1, reach); end < board_size; ++end) {
                const std::string_view word(&letters[start], end - start + 1);
                const RunMemo::Verdict verdict = verdict_on_(word);
                if (verdict == RunMemo::DeadEnd) {
                    break;
                }
                if (verdict == RunMemo::Word) {
                    const Cell to = edge + direction * end;
                    offers_.push_back({slide,
                                       {from, to},
                                       score_word(trial_, from, to, *lexicon_).value(),
                                       lexicon_->find(word).value()});
                }
            }
        }
    }

    const Board* board_;
    State trial_;
    const Lexicon* lexicon_;
    RunMemo verdict_on_;
    std::vector<Offer> offers_;
};

}  // namespace

std::vector<Offer> readable_words(const State& state, const Lexicon& lexicon) {
    Reader reader(state, lexicon);
    reader.read_all();
    return reader.take_offers();
}

std::vector<Offer> words_after_slide(const State& state, SlideTile slide, const Lexicon& lexicon) {
    Reader reader(state, lexicon);
    reader.read_after(slide);
    return reader.take_offers();
}

std::vector<Offer> words_one_slide_away(const State& state, const Lexicon& lexicon) {
    Reader reader(state, lexicon);
    for (const Cell from : all_cells) {
        for (const Cell direction : directions) {
            for (Cell to = from + direction; to.on_board(); to = to + direction) {
                const bool swap_already_tried =
                    to == from + direction && to.index() < from.index() && state.board.has_tile(to);
                if (!swap_already_tried) {
                    reader.read_after({from, to});
                }
            }
        }
    }
    return reader.take_offers();
}

std::vector<Offer> best_per_word(std::vector<Offer> offers) {
    const auto merit = [](const Offer& offer) { return std::pair(offer.scored.score.points, !offer.slide); };
    std::ranges::stable_sort(offers, std::ranges::greater{}, merit);
    std::set<std::string> seen;
    std::erase_if(offers, [&](const Offer& offer) { return !seen.insert(offer.scored.word).second; });
    return offers;
}

}  // namespace parlor::wordmonger
