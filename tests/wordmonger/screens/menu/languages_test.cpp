#include <gtest/gtest.h>

#include "wordmonger/lexicon/letters.hpp"
#include "wordmonger/screens/menu_driver.hpp"
#include "wordmonger/screens/wordmonger_driver.hpp"

namespace parlor::wordmonger {
namespace {

void choose_in_options(testing::AppDriver& app, const std::string& key) {
    app.press("options");
    app.press(key);
    app.back();
}

/// The application in the middle of a relaxed run, whose last tiles are `row`.
class RowDriver : public WordMongerDriver {
public:
    RowDriver(WordLanguage language, std::string_view row) : WordMongerDriver(saved_row(language, row)) {
        choose_in_options(*this, "words-" + std::string(code(language)));
        reopen_run(Mode::Relaxed);
    }

private:
    static storage::Entries saved_row(WordLanguage language, std::string_view row) {
        State state = dealt_state({"ratones", tiles_of(row, language)});
        state.mode = Mode::Relaxed;
        state.language = language;
        return {{mode_key(run_collection, state.mode, language), encode(state)}};
    }
};

TEST(WordLanguage, FollowsTheScreenForANewPlayerEvenAfterARun) {
    testing::AppDriver app({.game = "wordmonger", .language = "es"});
    EXPECT_TRUE(app.shows("palabras en español"));
    app.press("relaxed");
    EXPECT_TRUE(app.host.stored.contains(mode_key(run_collection, Mode::Relaxed, WordLanguage::Spanish)));

    testing::AppDriver english({.game = "wordmonger"}, app.host.stored);
    english.press("relaxed");
    EXPECT_FALSE(english.has("resume"));
    EXPECT_TRUE(testing::AppDriver({.game = "wordmonger", .language = "fr"}, english.host.stored)
                    .shows("mots français"));
}

TEST(WordLanguage, StaysEnglishForWhoeverPlayedBeforeThereWasAChoice) {
    testing::AppDriver app({.game = "wordmonger", .language = "fr"},
                           samples::entries_of({samples::ten_scores()}));
    EXPECT_TRUE(app.shows("mots anglais"));
    app.press("scores");
    EXPECT_TRUE(app.shows("zealot"));
}

TEST(WordLanguage, CanBeChosenApartAndHasItsOwnRecords) {
    MenuDriver app({samples::ten_scores(), samples::daily_finished(samples::days_ago(0))});
    choose_in_options(app, "words-fr");
    app.restart();
    EXPECT_TRUE(app.shows("French words"));
    app.press("scores");
    EXPECT_FALSE(app.shows("zealot"));
    app.back();
    app.press("daily");
    EXPECT_TRUE(app.shows("French words · edition 2"));
    EXPECT_FALSE(app.shows("1,288"));
    app.back();

    choose_in_options(app, "words-en");
    app.press("daily");
    EXPECT_TRUE(app.shows("1,288"));
}

TEST(WordLanguage, EachTutorialTeachesItsOwnWords) {
    for (const auto& [key, word] : {std::pair("words-es", "FLOR"), std::pair("words-fr", "BOUM")}) {
        WordMongerDriver app;
        choose_in_options(app, key);
        app.press("play");
        app.swipe({4, 0}, {3, 0});
        app.swipe({1, 0}, {3, 0});
        app.slide({5, 1}, {1, 1});
        EXPECT_TRUE(app.shows(std::string("Play ") + word));
        app.swipe({1, 1}, {4, 1});
        EXPECT_TRUE(app.shows("you are ready"));
    }
}

TEST(WordLanguage, APlayedWordShowsItsAccentsAndItsBase) {
    RowDriver app(WordLanguage::French, "etaient");
    app.swipe({0, 6}, {6, 6});
    EXPECT_EQ(app.run().line.headline, "étaient");
    EXPECT_EQ(app.run().line.meaning, "a form of “être”");
}

TEST(WordLanguage, EnyeIsATileThatLastsIntoTheWordBook) {
    RowDriver app(WordLanguage::Spanish, "niñosxx");
    EXPECT_TRUE(std::ranges::any_of(
        app.run().board.tiles, [](const BoardTile& tile) { return tile.letter == "Ñ" && tile.value == 8; }));
    app.swipe({0, 6}, {4, 6});
    EXPECT_EQ(app.run().line.headline, "niños");
    app.restart();
    app.press("wordBook");
    EXPECT_TRUE(app.shows("niños"));
}

TEST(Refusal, SaysThatAWordIsANameOrAnAbbreviation) {
    RowDriver name(WordLanguage::English, "londonx");
    name.swipe({0, 6}, {5, 6});
    EXPECT_TRUE(name.said("names do not count"));
    RowDriver short_form(WordLanguage::English, "mphxxxx");
    short_form.swipe({0, 6}, {2, 6});
    EXPECT_TRUE(short_form.shows("is an abbreviation"));
}

TEST(OwnWords, ARefusedWordCanBeAddedInARelaxedRunAndRemovedInTheOptions) {
    RowDriver app(WordLanguage::English, "blorfxx");
    EXPECT_FALSE(app.has("addWord"));
    app.swipe({0, 6}, {4, 6});
    app.press("addWord");
    EXPECT_EQ(app.saved(Mode::Relaxed).run.best.word, "blorf");
    EXPECT_FALSE(app.has("addWord"));

    app.restart();
    app.press("options");
    app.press("ownWords");
    app.press("own-blorf");
    app.press("confirm");
    EXPECT_FALSE(app.has("own-blorf"));
}

TEST(FamilyOption, AppliesToNewRunsButNotToTheDailyBoard) {
    MenuDriver app;
    choose_in_options(app, "family");
    const auto is_for_family = [&](Mode mode) {
        return decode_replay(app.host.stored.at(mode_key(open_replay_collection, mode))).value().for_family;
    };
    app.press("relaxed");
    EXPECT_TRUE(is_for_family(Mode::Relaxed));
    app.restart();
    app.press("daily");
    app.press("playDaily");
    EXPECT_FALSE(is_for_family(Mode::Daily));
}

}  // namespace
}  // namespace parlor::wordmonger
