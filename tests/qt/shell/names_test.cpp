#include "text/names.hpp"

#include <gtest/gtest.h>

#include "qt/host/qt_formats.hpp"

namespace parlor {
namespace {

QString cleaned(const QString& typed) {
    return QString::fromStdString(text::clean_name(typed.toStdString(), qt::QtFormats()));
}

TEST(Names, TrimsAndDropsControlCharacters) {
    EXPECT_EQ(cleaned(" \t a\nb\x7f c\u2028 "), "ab c");
    EXPECT_EQ(cleaned(QString("a") + QChar(0x202E) + "b"), "ab");
    EXPECT_EQ(cleaned("   "), "");
}

TEST(Names, LeavesAnyScriptAndMarkupAlone) {
    for (const char* name : {"Zoë", "名前", "اسم", "שם", "<b>x</b>", "👩\u200d🚀"}) {
        EXPECT_EQ(cleaned(name).toStdString(), name);
    }
}

TEST(Names, KeepsThirtyTwoCharactersOfAnyWidth) {
    for (const QString character : {"a", "é", "名", "😀"}) {
        EXPECT_EQ(cleaned(character.repeated(32)), character.repeated(32));
        EXPECT_EQ(cleaned(character.repeated(5000)), character.repeated(32));
    }
    EXPECT_EQ(cleaned(QString("e\u0301").repeated(33)), QString("é").repeated(32));
}

TEST(Names, NeverCutsThroughAnEmoji) {
    const QString start(30, 'a');
    EXPECT_EQ(cleaned(start + "👩\u200d🚀"), start);
}

}  // namespace
}  // namespace parlor
