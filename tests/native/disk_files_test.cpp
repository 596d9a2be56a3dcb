#include "native/files/disk_files.hpp"

#include <gmock/gmock.h>

#include "chess/packed_samples.hpp"
#include "chess/pgn/game_files.hpp"

namespace parlor::chess::test {
namespace {

std::string rest_of(std::istream& in) {
    return {std::istreambuf_iterator<char>(in), {}};
}

TEST(DiskFiles, WhatIsUnpackedCanBeReadFromAnyPlaceAndOutlastsTheNext) {
    const DiskFiles files;
    const Unpacked unpacked =
        files.unpack(DiskFiles::file_at(packed_path("games.zip")), {.wants = is_game_file});
    EXPECT_EQ(unpacked.fault, "");
    const auto first = files.open(unpacked.file);
    const auto second = files.open(unpacked.file);
    EXPECT_THAT(rest_of(*files.open(unpacked.file)), ::testing::SizeIs(unpacked.file.bytes));
    files.unpack(pasted_text("other"), {});
    second->seekg(8);
    EXPECT_THAT(rest_of(*second), ::testing::StartsWith("First"));
    EXPECT_THAT(rest_of(*first), ::testing::StartsWith("[White"));
}

TEST(DiskFiles, UnpackingStopsWhenItIsToldTo) {
    const auto stop = [](std::uint64_t /*read*/, std::uint64_t /*unpacked*/) { return false; };
    const Unpacked unpacked = DiskFiles().unpack(DiskFiles::file_at(packed_path("games.zip")),
                                                 {.wants = is_game_file, .go_on = stop});
    EXPECT_EQ(unpacked.file.bytes, 29U);
}

}  // namespace
}  // namespace parlor::chess::test
