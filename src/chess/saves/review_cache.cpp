#include "chess/saves/review_cache.hpp"

#include <algorithm>
#include <cstdint>

#include <nlohmann/json.hpp>

#include "chess/notation/fen.hpp"
#include "chess/notation/text.hpp"
#include "chess/notation/uci_move.hpp"
#include "chess/saves/analysis_fields.hpp"
#include "chess/saves/forms.hpp"
#include "store/collection.hpp"

namespace parlor::chess::coach {
namespace {

std::string identity_of(const Game& game) {
    return fmt::format("{} moves {}", to_fen(game.start(), FenStyle::Shredder), moves_text(game.moves()));
}

/// The game that `identity_of` described.
Game reviewed_game(const storage::Field& field) {
    constexpr std::string_view divider = " moves ";
    const std::string identity = field.text();
    const std::size_t end_of_fen = identity.find(divider);
    field.expect(end_of_fen != std::string::npos, "a position and moves");
    const auto start = parse_fen(identity.substr(0, end_of_fen), Variant::Chess960);
    if (!start) {
        field.reject(start.error().message);
    }
    Game game(*start);
    for (const std::string_view word :
         split_words(std::string_view(identity).substr(end_of_fen + divider.size()))) {
        const auto move = word == to_uci(null_move) ? null_move : parse_uci(game.position(), word);
        if (!move) {
            field.reject(move.error().message);
        }
        field.expect(game.play_or_pass(*move), "legal moves");
    }
    return game;
}

std::vector<Analysis> analyses_of(const storage::Field& json, const Game& game) {
    const std::vector<storage::Field> items = json["positions"].items();
    json["positions"].expect(items.size() == game.positions().size(), "one for each position");
    std::vector<Analysis> analyses;
    analyses.reserve(items.size());
    for (std::size_t ply = 0; ply < items.size(); ++ply) {
        analyses.push_back(analysis_in(items[ply], game.positions()[ply],
                                       ply + 1 < items.size() ? LineNeed::Required : LineNeed::Optional));
    }
    return analyses;
}

/// An error if `text` is damaged, or is about another game.
Result<std::vector<Analysis>> analyses_in(std::string_view text, const Game& game) {
    return storage::read_value(text, review_form, [&](const storage::Field& json) {
        json["game"].expect(json["game"].text() == identity_of(game), "this game");
        return analyses_of(json, game);
    });
}

}  // namespace

Result<void> check_review(std::string_view text) {
    return read_form(text, review_form,
                     [](const storage::Field& json) { analyses_of(json, reviewed_game(json["game"])); })
        .map_error(storage::plain_error);
}

std::optional<Review> load_review(const storage::Store& store, const Game& game) {
    for (const auto& [name, text] : store.list(reviews_collection)) {
        if (auto analyses = analyses_in(text, game)) {
            return review_from(game, std::move(*analyses));
        }
    }
    return std::nullopt;
}

void save_review(storage::Store& store, const Game& game, const Review& review) {
    nlohmann::json json = blank_form(review_form);
    json["game"] = identity_of(game);
    for (const Analysis& analysis : review.positions) {
        json["positions"].push_back(analysis_json(analysis));
    }

    storage::Changes changes;
    std::uint64_t latest = 0;
    std::size_t kept = 1;
    const auto stored = store.list(reviews_collection);
    for (std::size_t place = stored.size(); place-- > 0;) {
        const auto& [name, text] = stored[place];
        latest = std::max<std::uint64_t>(latest, parse_integer<std::uint32_t>(name).value_or(0));
        if (kept < cached_reviews && !analyses_in(text, game)) {
            ++kept;
        } else {
            changes[{reviews_collection, name}] = std::nullopt;
        }
    }
    changes[{reviews_collection, storage::serial_name(latest + 1)}] = json.dump();
    store.commit(std::move(changes));
}

}  // namespace parlor::chess::coach
