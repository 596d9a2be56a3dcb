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
                EXPECT_TRUE(read_all(forms[first] + forms[second]) == ReadGames(2, first_game(text)))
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
        PgnReader reader(in);
        for (auto rest = all.begin(); rest != all.end(); ++rest, reader.next()) {
            PgnReader resumed(again, reader.bookmark());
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

}  // namespace
}  // namespace parlor::chess::test
