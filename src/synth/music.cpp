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
    std::string_view text;
    bool loops = false;
};

/// In the order of `Piece`.
constexpr std::array<Listing, piece_count> repertoire{{
    {"menu", pieces::menu, true},
    {"in_game", pieces::in_game, true},
    {"rush", pieces::rush, true},
    {"options", pieces::options, true},
    {"victory", pieces::victory},
    {"defeat", pieces::defeat},
    {"high_score", pieces::high_score},
    {"farm", pieces::farm, true},
    {"market", pieces::market, true},
    {"harbour", pieces::harbour, true},
    {"library", pieces::library, true},
    {"observatory", pieces::observatory, true},
}};

}  // namespace

bool loops(Piece piece) {
    return repertoire[static_cast<int>(piece)].loops;
}

std::string_view name(Piece piece) {
    return repertoire[static_cast<int>(piece)].name;
}

std::string_view score_text(Piece piece) {
    return repertoire[static_cast<int>(piece)].text;
}

}  // namespace parlor::synth
