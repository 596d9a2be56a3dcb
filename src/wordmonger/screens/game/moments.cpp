#include "wordmonger/screens/game/moments.hpp"

#include "wordmonger/play/players/merit.hpp"
#include "wordmonger/screens/game/effect_views.hpp"

namespace parlor::wordmonger {
namespace {

std::optional<Cheer> cheer_for_word(const ScoredWord& played, const text::Translator& text) {
    switch (merit_of(played)) {
        case Merit::Bonus:
            return Cheer{text.tr("bonus word ×4"), 3};
        case Merit::SevenLetters:
            return Cheer{text.tr("seven letters!"), 3};
        case Merit::Hattrick:
            return Cheer{text.tr("hattrick!"), 2};
        case Merit::Rare:
            return Cheer{text.tr("a rare word!"), 2};
        case Merit::SixLetters:
            return Cheer{text.tr("six letters!"), 1};
        case Merit::Themed:
            return Cheer{text.tr("found!"), 1};
        case Merit::None:
            break;
    }
    return std::nullopt;
}

}  // namespace

std::optional<Cheer> cheer_for(const Event& event, const text::Translator& text) {
    if (const auto* played = std::get_if<WordAccepted>(&event)) {
        return cheer_for_word(*played, text);
    }
    if (const auto* ended = std::get_if<LevelEnded>(&event); ended != nullptr && ended->award > 0) {
        return Cheer{text.tr("cleared! +{0}", ended->award), 3};
    }
    if (std::holds_alternative<GoalReached>(event)) {
        return Cheer{text.tr("goal reached!"), 3};
    }
    if (std::holds_alternative<EggGathered>(event)) {
        return Cheer{text.tr("an egg is home!"), 1};
    }
    return std::nullopt;
}

ui::AnyView sparks_for(const Cheer& cheer) {
    if (cheer.size < 2) {
        return {};
    }
    CellEffect sparks{CellLook::Ignition, {Cell{1, 0}.index(), Cell{5, 0}.index()}};
    if (cheer.size > 2) {
        sparks.cells.insert(sparks.cells.end(), {Cell{3, 3}.index(), Cell{0, 5}.index(), Cell{6, 5}.index()});
    }
    return sparks;
}

}  // namespace parlor::wordmonger
