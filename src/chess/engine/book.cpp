#include "chess/engine/book.hpp"

#include <algorithm>
#include <ranges>
#include <set>
#include <utility>

namespace parlor::chess {
namespace {

constexpr std::string_view own_book_text =
#include "book_text.inc"
    ;

}  // namespace

Book::Book(std::vector<BookLine> lines) : lines_(std::move(lines)) {
    for (const BookLine& line : lines_) {
        const std::vector<Position>& positions = line.game.positions();
        names_.try_emplace(positions[line.named_plies].key(), line.name);
        for (std::size_t ply = 0; line.weight > 0 && ply < line.game.moves().size(); ++ply) {
            continuations_[positions[ply].key()].push_back({line.game.moves()[ply], line.weight});
        }
    }
}

std::optional<Move> Book::pick(const Position& position, Random& random,
                               std::span<const Move> allowed) const {
    const auto found = continuations_.find(position.key());
    if (found == continuations_.end()) {
        return std::nullopt;
    }
    // Weighted reservoir sampling: a candidate replaces the choice with probability weight / total so far.
    std::optional<Move> chosen;
    int total_weight = 0;
    for (const auto [move, weight] : found->second) {
        if (allowed.empty() || std::ranges::find(allowed, move) != allowed.end()) {
            total_weight += weight;
            if (random.chance(weight, total_weight)) {
                chosen = move;
            }
        }
    }
    return chosen;
}

bool Book::has(const Position& position, Move move) const {
    const auto found = continuations_.find(position.key());
    return found != continuations_.end() &&
           std::ranges::find(found->second, move, &Continuation::move) != found->second.end();
}

std::vector<Move> Book::known_moves(const Position& position) const {
    std::vector<Continuation> found;
    for (const BookLine& line : lines_) {
        const auto& history = line.game.history();
        if (const auto here = std::ranges::find(history, position.key()); here != history.end()) {
            const Move move = line.game.moves()[here - history.begin()];
            const auto same = std::ranges::find(found, move, &Continuation::move);
            (same == found.end() ? found.emplace_back(Continuation{move, 0}) : *same).weight += line.weight;
        }
    }
    std::ranges::stable_sort(found, std::ranges::greater(), &Continuation::weight);
    std::vector<Move> moves(found.size());
    std::ranges::transform(found, moves.begin(), &Continuation::move);
    return moves;
}

std::string_view Book::name_of(const Position& position) const {
    const auto found = names_.find(position.key());
    return found == names_.end() ? std::string_view() : found->second;
}

const Book& own_book() {
    // A test fails on a bad entry. Should one get through, the computer searches instead.
    static const Book book(parse_book_lines(own_book_text).value_or(std::vector<BookLine>()));
    return book;
}

std::string_view opening_name(const Game& game) {
    for (const Position& position : std::views::reverse(game.positions())) {
        if (const std::string_view found = own_book().name_of(position); !found.empty()) {
            return found;
        }
    }
    return {};
}

std::string_view opening_family(std::string_view name) {
    return name.substr(0, name.find(':'));
}

std::vector<std::string_view> opening_families() {
    std::set<std::string_view> families;
    for (const BookLine& line : own_book().lines()) {
        families.insert(opening_family(line.name));
    }
    return {families.begin(), families.end()};
}

}  // namespace parlor::chess
