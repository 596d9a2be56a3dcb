#include "chess/screens/analysis/game_links.hpp"

#include "chess/study/game_code.hpp"
#include "store/shelf.hpp"

namespace parlor::chess::study {
namespace {

std::string with_sum(std::string_view body) {
    constexpr std::size_t sum_digits = 4;
    const std::string digest = storage::digest_of(body);
    return std::string(body) + "~" + digest.substr(digest.size() - sum_digits);
}

std::string link_of(const Host& host, std::string_view kind, std::string_view label, const Game& game) {
    const std::string code = with_sum(std::string(label) + "~" + game_code(game));
    return host.site_address().empty() || code.size() > longest_link_code
               ? ""
               : fmt::format("{}?{}={}", host.site_address(), kind, code);
}

}  // namespace

std::string link_to_look_at(const Host& host, const Game& game, int ply) {
    return link_of(host, "chess", std::to_string(ply), game);
}

std::string link_to_play_on(const Host& host, const Game& game, std::string_view id) {
    return link_of(host, "friend", id, game);
}

Result<LinkedGame> read_link(std::string_view code) {
    const std::string_view body = code.substr(0, code.rfind('~'));
    const std::size_t label_end = body.find('~');
    if (code.size() > longest_link_code || with_sum(body) != code || label_end == std::string_view::npos) {
        return fail("it is cut short or altered");
    }
    return read_game_code(body.substr(label_end + 1)).map([&](Game game) {
        return LinkedGame{std::string(body.substr(0, label_end)), std::move(game)};
    });
}

}  // namespace parlor::chess::study
