#include "text/translator.hpp"

#include <gtest/gtest.h>

namespace parlor::text {
namespace {

Translator speaking(std::string_view code) {
    return {*find_language(code), nullptr};
}

TEST(Languages, TheDefaultIsTheFirstOfTheSystemsThatParlorSpeaks) {
    const auto spoken = [](const std::vector<std::string>& tags) { return first_spoken(tags).code; };
    EXPECT_EQ(spoken({"de-DE", "fr-CA", "es"}), "fr");
    EXPECT_EQ(spoken({"es-419"}), "es");
    EXPECT_EQ(spoken({"en-GB", "fr"}), "en");
    EXPECT_EQ(spoken({"ja", "C", "fry", "nonsense"}), "en");
}

TEST(Translator, FindsAMessageAndFillsItIn) {
    EXPECT_EQ(Translator().tr("page {0} of {1}", 2, 1000), "page 2 of 1000");
    EXPECT_EQ(speaking("es").tr("page {0} of {1}", 2, 4), "página 2 de 4");
    EXPECT_EQ(speaking("fr").trc("the system's language", "system"), "système");
}

TEST(Translator, LeavesAnUnknownMessageInEnglish) {
    EXPECT_EQ(speaking("fr").tr("zzz {0}", "x"), "zzz x");
    EXPECT_EQ(speaking("fr").trc("another use", "options"), "options");
    EXPECT_EQ(speaking("es").trc("another use", "options"), "options");
    EXPECT_EQ(speaking("fr").trn("{0} zzz", "{0} zzzs", 0), "0 zzzs");
}

TEST(Translator, AValueIsNeverReadAsAPlaceholder) {
    EXPECT_EQ(Translator().tr("{0} and {1}", "{1}", "{"), "{1} and {");
}

TEST(Translator, ZeroIsSingularOnlyInFrench) {
    const auto days = [](std::string_view code, int count) {
        return speaking(code).trn("{0} day in a row", "{0} days in a row", count);
    };
    EXPECT_EQ(days("en", 0), "0 days in a row");
    EXPECT_EQ(days("en", 1), "1 day in a row");
    EXPECT_TRUE(days("es", 0).starts_with("0 días"));
    EXPECT_TRUE(days("es", 1).starts_with("1 día "));
    EXPECT_TRUE(days("fr", 0).starts_with("0 jour "));
    EXPECT_TRUE(days("fr", 2).starts_with("2 jours"));
}

TEST(ClockText, ShowsHoursOnlyFromTheFirst) {
    EXPECT_EQ(clock_text(std::chrono::seconds(161)), "2:41");
    EXPECT_EQ(clock_text(std::chrono::seconds(3599)), "59:59");
    EXPECT_EQ(clock_text(std::chrono::seconds(3601)), "1:00:01");
}

}  // namespace
}  // namespace parlor::text
