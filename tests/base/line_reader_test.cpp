#include "base/line_reader.hpp"

#include <sstream>

#include <gtest/gtest.h>

namespace parlor {
namespace {

TEST(LineReader, TakesEveryLineEndingAndDropsAByteOrderMark) {
    std::istringstream in("\uFEFFa\r\n\r\nb\rc\n\nd");
    std::string seen;
    for (LineReader lines(in); const auto line = lines.next();) {
        seen += fmt::format("{}{} ", lines.number(), line->value());
    }
    EXPECT_EQ(seen, "1a 2 3b 4c 5 6d ");
}

TEST(LineReader, RefusesALineAsSoonAsItPassesTheLimit) {
    const std::string longest(max_input_line_bytes, 'x');
    std::istringstream in(longest + "\n" + longest + "excess\r\nnext");
    LineReader lines(in);
    EXPECT_EQ(lines.next().value()->size(), longest.size());
    EXPECT_FALSE(lines.next().value());
    EXPECT_EQ(in.peek(), 'x');
    EXPECT_EQ(lines.next().value(), "next");
    EXPECT_EQ(lines.number(), 3U);
}

}  // namespace
}  // namespace parlor
