#include "platform/name_rules.hpp"

#include <gtest/gtest.h>

namespace parlor {
namespace {

TEST(NameRules, TrimsAndDropsControlCharacters) {
    EXPECT_EQ(NameRules::cleaned(" \t a\nb\x7f c\u2028 "), "ab c");
    EXPECT_EQ(NameRules::cleaned(QString("a") + QChar(0x202E) + "b"), "ab");
    EXPECT_EQ(NameRules::cleaned("   "), "");
}

TEST(NameRules, LeavesAnyScriptAndMarkupAlone) {
    for (const char* name : {"Zoë", "名前", "اسم", "שם", "<b>x</b>", "👩\u200d🚀"}) {
        EXPECT_EQ(NameRules::cleaned(name).toStdString(), name);
    }
}

TEST(NameRules, KeepsThirtyTwoCharactersOfAnyWidth) {
    for (const QString character : {"a", "é", "名", "😀"}) {
        EXPECT_EQ(NameRules::cleaned(character.repeated(32)), character.repeated(32));
        EXPECT_EQ(NameRules::cleaned(character.repeated(5000)), character.repeated(32));
    }
    EXPECT_EQ(NameRules::cleaned(QString("e\u0301").repeated(33)), QString("é").repeated(32));
}

TEST(NameRules, NeverCutsThroughAnEmoji) {
    const QString start(30, 'a');
    EXPECT_EQ(NameRules::cleaned(start + "👩\u200d🚀"), start);
}

}  // namespace
}  // namespace parlor
