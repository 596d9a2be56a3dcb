#include "chess/saves/review_cache.hpp"

#include <algorithm>
#include <cstdint>

#include <nlohmann/json.hpp>

#include "chess/notation/fen.hpp"
#include "chess/notation/text.hpp"
#include "chess/saves/analysis_fields.hpp"

namespace parlor::chess::coach {
namespace {

constexpr storage::Form review_form{"parlor-chess-review", 1, "review"};
/// Its names are serial numbers of equal width, so it lists the oldest first.
constexpr const char* reviews_collection = "chess.reviews";

std::string identity_of(const Game& game) {
    return fmt::format("{} moves {}", to_fen(game.start(), FenStyle::Shredder), moves_text(game.moves()));
}

/// Nothing if `text` is damaged, or is about another game.
std::optional<std::vector<Analysis>> analyses_in(std::string_view text, const Game& game) {
    std::vector<Analysis> analyses;
    const auto read = read_form(text, review_form, [&](const storage::Field& json) {
        json["game"].expect(json["game"].text() == identity_of(game), "this game");
        const std::vector<storage::Field> items = json["positions"].items();
        json["positions"].expect(items.size() == game.positions().size(), "one for each position");
        for (std::size_t ply = 0; ply < items.size(); ++ply) {
            analyses.push_back(analysis_in(items[ply], game.positions()[ply],
                                           ply + 1 < items.size() ? LineNeed::Required : LineNeed::Optional));
        }
    });
    return read ? std::optional(std::move(analyses)) : std::nullopt;
}

}  // namespace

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
    changes[{reviews_collection, fmt::format("{:010}", latest + 1)}] = json.dump();
    store.commit(std::move(changes));
}

}  // namespace parlor::chess::coach
