#include "wordmonger/rules/journey/themes.hpp"

#include <algorithm>

#include "base/random.hpp"

namespace parlor::wordmonger {
namespace {

/// By place, and then by language. Released replays depend on them.
constexpr std::array<std::array<std::string_view, word_languages.size()>, place_count> place_words{{
    {"barn goat lamb seed corn pony wheat grain sheep horse field straw",
     "vaca toro pato cabra oveja trigo huevo campo burro gallo grano prado",
     "vache poule lapin ferme champ paille grain coq porc lait foin veau"},
    {"coin sale fish shop cart pear bread fruit price apple honey lemon",
     "pera fruta queso venta carne miel leche precio cesta tienda moneda arroz",
     "pain prix fruit vente pomme poire miel panier soupe sucre achat tarte"},
    {"boat sail dock ship wave tide rope deck cargo ocean shore storm",
     "barco vela remo ancla playa marea puerto costa faro nave isla arena",
     "port voile vague ancre phare plage marin quai sable rame barque filet"},
    {"book page poem read tale shelf story title novel paper index verse",
     "libro leer poema autor tinta papel verso cuento letra pluma novela tomo",
     "livre page conte roman titre texte plume lire auteur lettre papier fable"},
    {"star moon dome lens comet orbit night space solar earth light planet",
     "luna cielo noche astro lente cometa solar tierra cosmos nube sombra aurora",
     "lune ciel nuit astre terre soleil espace ombre nuage globe rayon monde"},
}};

/// The stream of a board's seed that chooses its words. The rolls have 0, and the deal 1.
constexpr std::uint64_t theme_stream = 2;

}  // namespace

std::vector<std::string_view> words_of(Place place, WordLanguage language) {
    std::string_view rest =
        place_words.at(static_cast<std::size_t>(place)).at(static_cast<std::size_t>(language));
    std::vector<std::string_view> words;
    while (!rest.empty()) {
        words.push_back(rest.substr(0, rest.find(' ')));
        rest.remove_prefix(std::min(words.back().size() + 1, rest.size()));
    }
    return words;
}

std::vector<std::string_view> themed_words(int board, std::uint64_t seed, WordLanguage language) {
    const BoardPlan& plan = plan_of(board);
    if (plan.aim != Aim::Theme) {
        return {};
    }
    std::vector<std::string_view> words = words_of(place_of(board), language);
    Random::stream(seed, theme_stream).shuffle(words);
    words.resize(static_cast<std::size_t>(plan.count));
    return words;
}

}  // namespace parlor::wordmonger
