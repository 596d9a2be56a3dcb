#include <QGlyphRun>
#include <QTextLayout>

#include <gtest/gtest.h>

namespace parlor::testing {
namespace {

TEST(Fonts, NamesInScriptsThatOpenSansLacksHaveLetters) {
    for (const char* name :
         {"王小明", "김철수", "たろう", "राजा", "ராஜா", "ไทย", "მეფე", "Արքա", "מלך", "ملك"}) {
        QTextLayout layout(QString::fromUtf8(name), QFont("Open Sans"));
        layout.beginLayout();
        layout.createLine();
        layout.endLayout();
        ASSERT_FALSE(layout.glyphRuns().isEmpty()) << name;
        for (const QGlyphRun& run : layout.glyphRuns()) {
            EXPECT_FALSE(run.glyphIndexes().contains(0)) << name;
        }
    }
}

}  // namespace
}  // namespace parlor::testing
