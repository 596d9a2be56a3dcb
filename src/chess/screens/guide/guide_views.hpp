#pragma once

#include "chess/screens/board/board_views.hpp"
#include "screens/block_views.hpp"

namespace parlor::chess {

struct GuideCard {
    /// Its title in English.
    std::string key;
    std::string title;
    std::string text;
    std::optional<ChessBoard> diagram;

    PARLOR_FIELDS(GuideCard, key, title, text, diagram)
};

/// The choice of a topic, over that topic's cards.
struct ChessGuide {
    ui::ChoiceBlock topics;
    std::vector<GuideCard> cards;
    /// The topic's.
    std::string key;

    PARLOR_FIELDS(ChessGuide, topics, cards, key)
};

}  // namespace parlor::chess
