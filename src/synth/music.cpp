#include "synth/music.hpp"

#include <array>

#include "synth/pieces/endings.hpp"
#include "synth/pieces/in_game.hpp"
#include "synth/pieces/menu.hpp"
#include "synth/pieces/options.hpp"
#include "synth/pieces/places.hpp"
#include "synth/pieces/rush.hpp"

namespace parlor::synth {
namespace {

struct Listing {
    std::string_view name;
    bool loops = false;
};

/// In the order of `Piece`.
constexpr std::array<Listing, piece_count> repertoire{{
    {"menu", true},
    {"in_game", true},
    {"rush", true},
    {"options", true},
    {"victory"},
    {"defeat"},
    {"high_score"},
    {"farm", true},
    {"market", true},
    {"harbour", true},
    {"library", true},
    {"observatory", true},
}};

/// In the same order. They are apart from the rest, so that a program that only names pieces does not hold
/// them.
constexpr std::array<std::string_view, piece_count> score_texts{
    pieces::menu,    pieces::in_game, pieces::rush,       pieces::options,
    pieces::victory, pieces::defeat,  pieces::high_score, pieces::farm,
    pieces::market,  pieces::harbour, pieces::library,    pieces::observatory};

}  // namespace

bool loops(Piece piece) {
    return repertoire[static_cast<int>(piece)].loops;
}

std::string_view name(Piece piece) {
    return repertoire[static_cast<int>(piece)].name;
}

std::string_view score_text(Piece piece) {
    return score_texts[static_cast<int>(piece)];
}

}  // namespace parlor::synth
