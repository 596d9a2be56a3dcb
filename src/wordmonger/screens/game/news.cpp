#include "wordmonger/screens/game/news.hpp"

#include <algorithm>

#include "wordmonger/lexicon/letters.hpp"
#include "wordmonger/screens/game/capital.hpp"
#include "wordmonger/screens/records/word_text.hpp"

namespace parlor::wordmonger {
namespace {

// The messages below spell these numbers out.
static_assert(bonus_word_factor == 4 && hattrick_factor == 2 && hattrick_words == 3);
static_assert(rush_ticks == 30 * ticks_per_second);

struct NewsWriter {
    using Answer = std::optional<News>;
    using enum NewsTint;

    const text::Translator& text;
    WordText words;

    Answer operator()(const WordAccepted& event) const {
        News news{.headline = words.spelling(event.word), .meaning = words.definition(event.word)};
        const auto is_bomb = [](const PlacedTile& placed) {
            return placed.tile.condition == Condition::Bomb;
        };
        if (event.score.bonus) {
            news = {words.spelling(event.word), text.tr("the bonus word: four times the points"), Notable};
        } else if (event.score.hattrick) {
            news = {text.tr("hattrick!"), text.tr("third long word in a row: double"), Notable};
        } else if (std::ranges::any_of(event.tiles, is_bomb)) {
            news = {text.tr("defused"), text.tr("“{0}” put out the bomb", words.spelling(event.word)), Good};
        }
        news.points = event.score.points;
        return news;
    }

    Answer operator()(const WordRefused& event) const {
        if (event.reason == WordRefusal::TooShort) {
            return News{text.tr("too short"), text.tr("a word needs three letters"), Bad};
        }
        return News{text_of(event.word), words.refusal(event.word), Bad};
    }

    Answer operator()(const SlideRefused& event) const {
        if (event.reason == SlideRefusal::NothingToMove) {
            return std::nullopt;
        }
        if (event.reason == SlideRefusal::Obstructed) {
            return News{text.tr("in the way"), text.tr("no tile slides past an egg or a plank"), Bad};
        }
        if (event.reason == SlideRefusal::NoneLeft) {
            return News{text.tr("no slides left"), text.tr("play a word that you can see, or undo"), Bad};
        }
        if (event.reason == SlideRefusal::Locked) {
            return News{text.tr("locked"), text.tr("play a locked tile in a word to remove it"), Frost};
        }
        return News{text.tr("not diagonally"), text.tr("tiles slide along a row or a column"), Bad};
    }

    Answer operator()(const BonusStarted& event) const {
        return News{text.tr("bonus word"),
                    text.tr("spell “{0}” for four times the points", words.spelling(event.word)), Notable};
    }

    Answer operator()(const BonusEnded& event) const {
        if (event.reason == BonusEnd::Expired) {
            return News{text.tr("bonus lost"), text.tr("time ran out for “{0}”", words.spelling(event.word))};
        }
        if (event.reason == BonusEnd::LettersGone) {
            return News{text.tr("bonus lost"),
                        text.tr("the letters for “{0}” are gone", words.spelling(event.word))};
        }
        return std::nullopt;
    }

    Answer operator()(const BombLit& event) const {
        return about(event.bomb, text.tr("bomb!"),
                     event.cause == BombCause::CommonWord
                         ? text::mark("a cheap word lit it: use its {0} in a word")
                         : text::mark("time brought it: use its {0} in a word"),
                     Notable);
    }

    Answer operator()(const BombWarning& event) const {
        return about(event.bomb, text.tr("watch out!"), text::mark("use the bomb’s {0} in a word, quickly"),
                     Bad);
    }

    Answer operator()(const BombFizzled& /*event*/) const {
        return News{text.tr("fizzled"), text.tr("no fair word could reach that bomb"), Good};
    }

    Answer operator()(const BombExploded& /*event*/) const {
        return News{text.tr("boom"), text.tr("a fuse burnt down"), Bad};
    }

    Answer operator()(const RushStarted& /*event*/) const {
        return News{text.tr("rush!"), text.tr("30 seconds to play what is left"), Notable};
    }

    Answer operator()(const Undone& /*event*/) const {
        return News{text.tr("undone"), text.tr("your last move is taken back")};
    }

    Answer operator()(const TileLocked& event) const {
        if (event.cause == LockCause::Archer) {
            return about(event.tile, text.tr("locked"),
                         text::mark("the archer hit that {0}: use it in a word"), Frost);
        }
        return about(event.tile, text.tr("locked"),
                     event.cause == LockCause::ShortWord ? text::mark("a three-letter word froze that {0}")
                                                         : text::mark("three wrong guesses froze that {0}"),
                     Frost);
    }

    Answer operator()(const RocketFired& /*event*/) const {
        return News{text.tr("rocket!"), text.tr("too many slides: two tiles changed places"), Rocket};
    }

    Answer operator()(const BirdArrived& /*event*/) const {
        return News{text.tr("chicken!"), text.tr("hit her with a tile before she lays")};
    }

    Answer operator()(const BirdScared& /*event*/) const {
        return News{text.tr("shoo!"), text.tr("your tile scared the chicken off"), Good};
    }

    Answer operator()(const TileCracked& event) const {
        return about(event.tile, text.tr("cracked"),
                     text::mark("an egg hit that {0}: a slide would break it"), Notable);
    }

    Answer operator()(const TileBroke& event) const {
        return about(event.tile, text.tr("broken"),
                     event.cause == BreakCause::Slid ? text::mark("the cracked {0} could not bear a slide")
                                                     : text::mark("a second egg finished the {0}"),
                     Notable);
    }

    Answer operator()(const auto& /*event*/) const { return std::nullopt; }

    /// `detail` is not yet translated, and has a place for the tile's letter.
    News about(const PlacedTile& struck, std::string headline, std::string_view detail, NewsTint tint) const {
        return {std::move(headline), text.tr(detail, capital(struck.tile.letter)), tint, struck.cell};
    }
};

}  // namespace

std::optional<News> news_of(const Event& event, const text::Translator& text, WordLanguage language) {
    return std::visit(NewsWriter{text, {text, language}}, event);
}

}  // namespace parlor::wordmonger
