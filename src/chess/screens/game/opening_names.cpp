#include "chess/screens/game/opening_names.hpp"

#include <array>

#include "chess/engine/book.hpp"

namespace parlor::chess {

std::span<const std::string_view> translated_families() {
    static constexpr std::array families{
        text::mark("Alekhine Defence"),
        text::mark("Anderssen Opening"),
        text::mark("Benko Gambit"),
        text::mark("Benoni Defence"),
        text::mark("Bird Opening"),
        text::mark("Bishop's Opening"),
        text::mark("Bogo-Indian Defence"),
        text::mark("Budapest Gambit"),
        text::mark("Caro-Kann Defence"),
        text::mark("Catalan Opening"),
        text::mark("Centre Game"),
        text::mark("Colle System"),
        text::mark("Dutch Defence"),
        text::mark("English Opening"),
        text::mark("Four Knights Game"),
        text::mark("French Defence"),
        text::mark("Grob Opening"),
        text::mark("Grünfeld Defence"),
        text::mark("Indian Defence"),
        text::mark("Italian Game"),
        text::mark("King's Fianchetto Opening"),
        text::mark("King's Gambit"),
        text::mark("King's Indian Attack"),
        text::mark("King's Indian Defence"),
        text::mark("King's Pawn Opening"),
        text::mark("London System"),
        text::mark("Mieses Opening"),
        text::mark("Modern Defence"),
        text::mark("Nimzo-Indian Defence"),
        text::mark("Nimzo-Larsen Attack"),
        text::mark("Nimzowitsch Defence"),
        text::mark("Old Indian Defence"),
        text::mark("Open Game"),
        text::mark("Petrov Defence"),
        text::mark("Philidor Defence"),
        text::mark("Pirc Defence"),
        text::mark("Polish Opening"),
        text::mark("Ponziani Opening"),
        text::mark("Queen's Gambit"),
        text::mark("Queen's Gambit Accepted"),
        text::mark("Queen's Gambit Declined"),
        text::mark("Queen's Indian Defence"),
        text::mark("Queen's Pawn Opening"),
        text::mark("Ruy Lopez"),
        text::mark("Réti Opening"),
        text::mark("Scandinavian Defence"),
        text::mark("Scotch Game"),
        text::mark("Semi-Slav Defence"),
        text::mark("Sicilian Defence"),
        text::mark("Slav Defence"),
        text::mark("Three Knights Game"),
        text::mark("Torre Attack"),
        text::mark("Trompowsky Attack"),
        text::mark("Van 't Kruijs Opening"),
        text::mark("Van Geet Opening"),
        text::mark("Veresov Attack"),
        text::mark("Vienna Game"),
    };
    return families;
}

OpeningName name_opening(const text::Translator& text, const Game& game) {
    if (game.start().variant() == Variant::Chess960) {
        return {text.tr("Chess960"), text.tr("Chess960")};
    }
    return translated_opening(text, opening_name(game));
}

OpeningName translated_opening(const text::Translator& text, std::string_view name) {
    if (name.empty()) {
        return {};
    }
    const std::string family = text.tr(opening_family(name));
    return {family == opening_family(name) ? std::string(name) : family, family};
}

}  // namespace parlor::chess
