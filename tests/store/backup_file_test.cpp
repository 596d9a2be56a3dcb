#include "store/backup_file.hpp"

#include <regex>
#include <sstream>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>
#include <rapidcheck.h>

namespace parlor::storage {
namespace {

using Kind = BackupError::Kind;

const Entries& backed_up_entries() {
    static const Entries entries{{{"settings", "nickname"}, "Zoë"},
                                 {{"chess.slots", "a/\"b\""}, "{\"version\":7}\n"},
                                 {{"damaged", "x/y/1"}, std::string("\xFF\0", 2)}};
    return entries;
}

std::string backup_text() {
    return encode_backup(backed_up_entries()).value();
}

std::optional<Kind> refusal_of(std::string_view text) {
    const auto entries = decode_backup(text);
    return entries ? std::nullopt : std::optional(entries.error().kind);
}

TEST(BackupFile, CarriesAnyBytes) {
    EXPECT_TRUE(rc::check([](const std::map<std::pair<std::string, std::string>, std::string>& values) {
        Entries entries;
        for (const auto& [key, value] : values) {
            entries[{key.first, key.second}] = value;
        }
        RC_ASSERT(decode_backup(encode_backup(entries).value()).value() == entries);
    }));
}

TEST(BackupFile, SurvivesAnEditorThatKeepsItsMeaning) {
    const std::string text = backup_text();
    for (const std::string& saved :
         {"\xEF\xBB\xBF" + text, std::regex_replace(text, std::regex("\n"), "\r\n"),
          nlohmann::json::parse(text).dump(4, ' ', /*ensure_ascii=*/true)}) {
        EXPECT_EQ(decode_backup(saved).value(), backed_up_entries());
    }
}

TEST(BackupFile, IsKnownToBeCutWhereverItIsCut) {
    const std::string text = backup_text();
    for (std::size_t length = 0; length + 1 < text.size(); ++length) {
        EXPECT_EQ(refusal_of(text.substr(0, length)), Kind::Cut) << length;
    }
}

TEST(BackupFile, NoChangedByteGivesOtherEntries) {
    const std::string text = backup_text();
    for (std::size_t place = 0; place < text.size(); ++place) {
        for (int bit = 0; bit < 8; ++bit) {
            std::string changed = text;
            changed[place] = static_cast<char>(changed[place] ^ (1 << bit));
            EXPECT_EQ(decode_backup(changed).value_or(backed_up_entries()), backed_up_entries()) << changed;
        }
    }
}

TEST(BackupFile, AMissingEntryIsDamage) {
    EXPECT_EQ(refusal_of(std::regex_replace(backup_text(), std::regex(R"(\["hex".*\n)"), "")), Kind::Damaged);
}

TEST(BackupFile, OtherFilesAreForeign) {
    for (const std::string& text :
         {std::string("1. e4 e5"), std::string("SQLite format 3"), std::string("[]"),
          std::string(R"({"format":"parlor-wordmonger-replay","version":9})"), std::string(100'000, '[')}) {
        EXPECT_EQ(refusal_of(text), Kind::Foreign);
    }
}

TEST(BackupFile, ALaterVersionIsNewerWhateverItsShape) {
    const auto entries = decode_backup(R"({"entries":{"a":[1]},"format":"parlor-backup","version":2})");
    EXPECT_EQ(entries.error().kind, Kind::NewerVersion);
    EXPECT_THAT(entries.error().message, ::testing::HasSubstr("version 2"));
}

TEST(BackupFile, AnEndlessStreamIsRefusedAtTheLimit) {
    class Spaces : public std::streambuf {
        int_type underflow() override {
            setg(block_.data(), block_.data(), block_.data() + block_.size());
            return ' ';
        }

        std::string block_ = std::string(65536, ' ');
    } spaces;
    std::istream in(&spaces);
    EXPECT_EQ(read_backup(in).error().kind, Kind::TooLarge);
}

TEST(BackupFile, AStreamThatHasFailedIsUnreadable) {
    std::istringstream in(backup_text());
    in.setstate(std::ios::failbit);
    EXPECT_EQ(read_backup(in).error().kind, Kind::Unreadable);
}

}  // namespace
}  // namespace parlor::storage
