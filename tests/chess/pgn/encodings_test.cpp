#include <array>

#include <gtest/gtest.h>
#include <iconv.h>

#include "chess/pgn/reading.hpp"

namespace parlor::chess::test {
namespace {

/// By the C library, so that the reader is not checked against itself.
std::string encoded(std::string text, const std::string& encoding) {
    std::string bytes(text.size() * 4, '\0');
    char* from = text.data();
    char* to = bytes.data();
    std::size_t unread = text.size();
    std::size_t room = bytes.size();
    iconv_t converter = iconv_open(encoding.c_str(), "UTF-8");
    iconv(converter, &from, &unread, &to, &room);
    iconv_close(converter);
    EXPECT_EQ(unread, 0U) << encoding;
    return bytes.substr(0, bytes.size() - room);
}

std::vector<std::string> in_unicode_encodings(const std::string& text) {
    std::vector<std::string> forms;
    for (const char* encoding : {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"}) {
        forms.push_back(encoded(text, encoding));
        forms.push_back(encoded("\uFEFF" + text, encoding));
    }
    return forms;
}

std::vector<std::string> in_every_encoding(const std::string& text) {
    std::vector<std::string> forms = in_unicode_encodings(text);
    forms.push_back(encoded(text, "WINDOWS-1252"));
    return forms;
}

TEST(PgnEncodings, KeepEveryScriptEvenUnderAForeignTitle) {
    const std::string text =
        "Партии клуба\n[White \"Белые 一二 😀\"]\n1. ♘f3 {\n这是一个很好的开局\n} d5 *\n";
    for (const std::string& bytes : in_unicode_encodings(text)) {
        const PgnGame game = first_game(bytes);
        EXPECT_EQ(game.tag("White"), "Белые 一二 😀");
        EXPECT_EQ(game.notes.at(1).comments.at(0), "这是一个很好的开局");
    }
}

TEST(PgnEncodings, MayChangeWhereFilesWereJoined) {
    for (const char* ending : {"\n", "\r\n", ""}) {
        const std::string text = std::string("[White \"Šé ß\"]\n1. e4 1… e5 ½–½") + ending;
        const std::vector<std::string> forms = in_every_encoding(text);
        for (std::size_t first = 0; first < forms.size(); ++first) {
            for (std::size_t second = 0; second < forms.size(); ++second) {
                ReadGames games = read_all(forms[first] + forms[second]);
                for (auto& game : games) {
                    game.value().warnings.clear();
                }
                EXPECT_TRUE(games == ReadGames(2, first_game(text)))
                    << "forms " << first << " and " << second << ", ending of " << std::string(ending).size();
            }
        }
    }
}

TEST(PgnBookmarks, ResumeWithTheSameGamesAndLinesInEveryEncoding) {
    const std::string text =
        "[White \"é\"]\r\n1. e4 *\r\n\r\n1. d5 * [Black \"ü\"] 1. c4\r\n[Event \"x\"]\r\n1. a5";
    for (const std::string& bytes : in_every_encoding(text)) {
        const ReadGames all = read_all(bytes);
        ASSERT_EQ(all.size(), 4U);
        EXPECT_EQ(all[3].error().line, 6);
        std::istringstream in(bytes);
        std::istringstream again(bytes);
        const PgnOptions options{.encodings = &system_encodings()};
        PgnReader reader(in, options);
        for (auto rest = all.begin(); rest != all.end(); ++rest, reader.next()) {
            PgnReader resumed(again, reader.bookmark(), options);
            EXPECT_TRUE(read_rest(resumed) == ReadGames(rest, all.end()));
        }
        EXPECT_EQ(reader.bookmark().offset, bytes.size());
        EXPECT_FALSE(PgnReader(again, reader.bookmark()).next());
    }
}

TEST(PgnEncodings, SurviveTheSeamsOfALongFile) {
    const std::string text = "[White \"é😀\"]\r\n1. ♘f3 *\r\n";
    for (const char* encoding : {"UTF-8", "UTF-16BE"}) {
        EXPECT_TRUE(read_all(encoded(repeated(text, 9000), encoding)) == ReadGames(9000, first_game(text)));
    }
}

std::string game_of_names(const std::string& white, const std::string& black, const std::string& comment) {
    return fmt::format("[White \"{}\"]\n[Black \"{}\"]\n1. e4 {{{}}} e5 *\n", white, black, comment);
}

TEST(PgnEncodings, OthersAreDetectedAndNamed) {
    const std::vector<std::array<std::string, 4>> cases{
        // Two letters of "Пёстрый" happen to be UTF-8.
        {"windows-1251", "Пёстрый Дятел", "Северный Ветер", "Белые сразу занимают центр"},
        {"koi8-r", "Пестрый Дятел", "Северный Ветер", "Белые сразу занимают центр"},
        {"windows-1250", "Żółta Łąka", "Śnieżna Góra", "Białe zajmują środek szachownicy"},
        {"windows-1252", "Grüne Höhe", "Weißer Bär", "Weiß führt früh"},
        // The second byte of 表 is a backslash, and that of 本 a brace.
        {"shift_jis", "日本代表", "北の風", "これはとても良い手です。白は中央を取ります"}};
    for (const auto& [encoding, white, black, comment] : cases) {
        const std::string bytes = encoded(game_of_names(white, black, comment), encoding);
        const PgnGame game = first_game(bytes);
        EXPECT_EQ(game.tag("White"), white);
        EXPECT_EQ(game.notes.at(1).comments.at(0), comment);
        EXPECT_EQ(warnings_of(bytes), "line 3: text that is not Unicode was read as " + encoding);
    }
}

TEST(PgnEncodings, OneThatIsNamedIsNotDoubted) {
    const PgnGame game = first_game(encoded("[White \"Пё\"] *", "cp1251"), {.encoding = "cp1251"});
    EXPECT_EQ(game.tag("White"), "Пё");
    EXPECT_TRUE(game.warnings.empty());
    EXPECT_EQ(first_game(encoded("[White \"Пё\"] *", "UTF-16LE"), {.encoding = "UTF-16LE"}).tag("White"),
              "Пё");
}

TEST(PgnEncodings, Utf8SurvivesBesideOtherBytes) {
    const std::string russian = game_of_names("Северный Ветер", "Южный Берег", "Белые занимают центр");
    const ReadGames games = read_all(encoded(russian, "cp1251") + "[White \"Grün\"] 1. d4 *");
    EXPECT_EQ(games.at(1)->tag("White"), "Grün");
    EXPECT_TRUE(games.at(1)->warnings.empty());
    EXPECT_TRUE(first_game("[White \"Северный Вете\xD1\"] *").tag("White").starts_with("Северный Вете"));
    EXPECT_EQ(first_game("[White \"Gr\xFCne H\xF6he Bär\"] *").tag("White"), "Grüne Höhe Bär");
}

}  // namespace
}  // namespace parlor::chess::test
