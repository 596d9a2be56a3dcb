#include "native/storage/data_folder.hpp"

#include <array>

#include <gtest/gtest.h>

#include "store/shelf.hpp"
#include "support/temporary_folder.hpp"

namespace parlor::storage {
namespace {

using testing::read_file;
using testing::write_file;

class DataFolderTest : public ::testing::Test {
protected:
    DataFolder open() const { return DataFolder(temporary_.path()); }
    std::filesystem::path file() const { return open().database_file(); }

    /// Leaves "backed up" in the backup and "latest" in the database.
    void save_and_back_up() const {
        DataFolder folder = open();
        ASSERT_TRUE(folder.write({{key_, "backed up"}}));
        ASSERT_TRUE(folder.back_up());
        ASSERT_TRUE(folder.write({{key_, "latest"}}));
    }

    void expect_restored_from(const std::string& damaged) const {
        write_file(file(), damaged);
        const Loaded loaded = open().load();
        EXPECT_EQ(loaded.repair, Repair::RestoredBackup);
        EXPECT_EQ(loaded.entries, (Entries{{key_, "backed up"}}));
        EXPECT_EQ(read_file(temporary_.path() / "parlor.damaged-1.db"), damaged);
    }

    /// Changes the first byte of `text` in the database.
    void spoil(std::string_view text) const {
        std::string bytes = read_file(file());
        bytes[bytes.find(text)] = '#';
        write_file(file(), bytes);
    }

    testing::TemporaryFolder temporary_;
    Key key_{"saves", "run"};
};

TEST_F(DataFolderTest, TheShelfIsFilesThatAreListedButNotLoaded) {
    const Key shelved = shelf_key(digest_of("many games"));
    ASSERT_TRUE(open().write({{key_, "names it"}, {shelved, "many games"}}));
    EXPECT_EQ(read_file(file()).find("many games"), std::string::npos);
    Entries entries = open().load().entries;
    EXPECT_EQ(entries, (Entries{{key_, "names it"}, {shelved, ""}}));

    // As when every entry is sent again after a repair.
    ASSERT_TRUE(open().write({{shelved, ""}}));
    open().shelf().read_into(entries);
    EXPECT_EQ(entries.at(shelved), "many games");

    ASSERT_TRUE(open().write({{shelved, std::nullopt}}));
    EXPECT_FALSE(open().load().entries.contains(shelved));
}

TEST_F(DataFolderTest, NoRowIsWrittenIfItsShelfCannotBe) {
    write_file(open().shelf().path(), "a file in the folder's place");
    EXPECT_FALSE(open().write({{key_, "names it"}, {shelf_key(digest_of("games")), "games"}}));
    EXPECT_FALSE(open().load().entries.contains(key_));
}

TEST_F(DataFolderTest, KeepsAnyTextExactly) {
    const Entries entries{{{"a", "'); DROP TABLE entries; --"}, std::string("nul\0 é", 7)}, {{"a", ""}, ""}};
    ASSERT_TRUE(open().write({entries.begin(), entries.end()}));
    EXPECT_EQ(open().load().entries, entries);
}

TEST_F(DataFolderTest, ErasesAndWritesInOneTransaction) {
    ASSERT_TRUE(open().write({{key_, "1"}}));
    ASSERT_TRUE(open().write({{key_, std::nullopt}, {{"scores", "1"}, "2"}}));
    EXPECT_EQ(open().load().entries, (Entries{{{"scores", "1"}, "2"}}));
}

TEST_F(DataFolderTest, AFailedTransactionChangesNothing) {
    ASSERT_TRUE(open().write({{key_, "1"}}));
    ASSERT_TRUE(Connection::open(file())->run(
        "CREATE TRIGGER t BEFORE INSERT ON entries BEGIN SELECT RAISE(FAIL, 'no'); END"));
    EXPECT_FALSE(open().write({{key_, std::nullopt}, {{"scores", "1"}, "2"}}));
    EXPECT_EQ(open().load().entries, (Entries{{key_, "1"}}));
}

TEST_F(DataFolderTest, RestoresTheBackupOverATruncatedFile) {
    save_and_back_up();
    expect_restored_from(read_file(file()).substr(0, 5000));
}

TEST_F(DataFolderTest, RestoresTheBackupOverAnEmptiedFile) {
    save_and_back_up();
    expect_restored_from("");
}

TEST_F(DataFolderTest, OneBadRowComesFromTheBackupAndTheOthersStayAsTheyWere) {
    ASSERT_TRUE(open().write({{{"saves", "erased"}, "0"}}));
    save_and_back_up();
    ASSERT_TRUE(open().write({{{"scores", "1"}, "after the backup"}, {{"saves", "erased"}, std::nullopt}}));
    spoil("latest");
    const Entries expected{
        {key_, "backed up"}, {{"scores", "1"}, "after the backup"}, {{"damaged", "saves/run/1"}, "#atest"}};
    const Loaded loaded = open().load();
    EXPECT_EQ(loaded.repair, Repair::Salvaged);
    EXPECT_EQ(loaded.entries, expected);
    EXPECT_EQ(open().read().repair, Repair::None);
    EXPECT_EQ(open().read().entries, expected);
}

TEST_F(DataFolderTest, OneBadRowCostsOnlyThatRowWhenThereIsNoBackup) {
    ASSERT_TRUE(open().write({{key_, "latest"}, {{"scores", "1"}, "2"}}));
    spoil("latest");
    EXPECT_EQ(open().load().entries,
              (Entries{{{"scores", "1"}, "2"}, {{"damaged", "saves/run/1"}, "#atest"}}));
}

TEST_F(DataFolderTest, ARowWhoseNameIsSpoiledComesFromTheBackup) {
    save_and_back_up();
    ASSERT_TRUE(open().write({{{"scores", "1"}, "after the backup"}}));
    spoil("runlatest");
    const Entries entries = open().load().entries;
    EXPECT_EQ(entries.at(key_), "backed up");
    EXPECT_EQ(entries.at({"scores", "1"}), "after the backup");
}

TEST_F(DataFolderTest, ReadingChangesNothing) {
    save_and_back_up();
    spoil("latest");
    const std::string before = read_file(file());
    EXPECT_EQ(open().read().spoiled, std::vector{key_});
    EXPECT_EQ(read_file(file()), before);
    EXPECT_FALSE(DataFolder(temporary_.path() / "absent").read().fault);
    EXPECT_FALSE(exists(temporary_.path() / "absent"));
}

TEST_F(DataFolderTest, NoByteOfTheHeaderStopsSavingWhenThereIsABackup) {
    ASSERT_TRUE(open().write({{key_, "kept"}}));
    ASSERT_TRUE(open().back_up());
    const std::string sound = read_file(file());
    const std::string backup = read_file(open().backup_file());
    for (std::size_t place = 0; place < 100; ++place) {
        for (const int flipped_bits : {0x01, 0x02, 0xFF}) {
            SCOPED_TRACE(fmt::format("byte {} ^ {}", place, flipped_bits));
            const testing::TemporaryFolder copy;
            DataFolder folder(copy.path());
            std::string bytes = sound;
            bytes[place] = static_cast<char>(bytes[place] ^ flipped_bits);
            write_file(folder.database_file(), bytes);
            write_file(folder.backup_file(), backup);
            EXPECT_FALSE(folder.load().fault);
            EXPECT_TRUE(folder.write({{{"scores", "1"}, "2"}}));
            EXPECT_EQ(DataFolder(copy.path()).read().entries,
                      (Entries{{key_, "kept"}, {{"scores", "1"}, "2"}}));
        }
    }
}

TEST_F(DataFolderTest, AHeaderThatOnlyStopsWritingCostsNothingThatWasSaved) {
    for (const std::size_t place : {18, 60, 61, 62}) {
        save_and_back_up();
        std::string bytes = read_file(file());
        bytes[place] = 0x40;
        write_file(file(), bytes);
        DataFolder folder = open();
        EXPECT_EQ(folder.load().entries, (Entries{{key_, "latest"}})) << place;
        EXPECT_TRUE(folder.write({{key_, "more"}})) << place;
    }
}

TEST_F(DataFolderTest, RestoresTheBackupWhenTheFileIsGone) {
    save_and_back_up();
    std::filesystem::remove(file());
    const Loaded loaded = open().load();
    EXPECT_EQ(loaded.repair, Repair::RestoredBackup);
    EXPECT_EQ(loaded.entries, (Entries{{key_, "backed up"}}));
}

TEST_F(DataFolderTest, WritesOnAndReportsARepairIfTheFolderIsRemovedWhileInUse) {
    save_and_back_up();
    DataFolder folder = open();
    folder.load();
    std::filesystem::remove_all(temporary_.path());
    const Changes more{{{"scores", "1"}, "2"}};
    ASSERT_TRUE(folder.write(more) || folder.write(more));
    EXPECT_TRUE(folder.take_repair());
    EXPECT_EQ(open().load().entries, (Entries{{{"scores", "1"}, "2"}}));
}

TEST_F(DataFolderTest, BackingUpRepairsAValueThatWasSpoiledWhileInUse) {
    save_and_back_up();
    DataFolder folder = open();
    folder.load();
    ASSERT_TRUE(folder.write({{key_, "newest"}}));
    std::string bytes = read_file(file());
    bytes[bytes.find("newest")] = 'N';
    ++bytes[27];  // The change counter, so that SQLite reads the file again.
    write_file(file(), bytes);
    ASSERT_TRUE(folder.back_up());
    EXPECT_EQ(open().read().entries.at(key_), "newest");
    EXPECT_EQ(read_file(temporary_.path() / "parlor.damaged-1.db"), bytes);
}

TEST_F(DataFolderTest, NeverWritesOverSavesThatAppearAfterAFailedLoad) {
    const std::filesystem::path place = temporary_.path() / "data";
    write_file(place, "a file where the folder should be");
    DataFolder folder(place);
    ASSERT_TRUE(folder.load().fault);
    std::filesystem::remove(place);
    ASSERT_TRUE(DataFolder(place).write({{key_, "theirs"}}));
    EXPECT_EQ(folder.write({{key_, "ours"}}).error().kind, Fault::Kind::Unread);
    EXPECT_EQ(DataFolder(place).read().entries, (Entries{{key_, "theirs"}}));
}

TEST_F(DataFolderTest, StartsAfreshButKeepsTheFileWhenThereIsNoBackup) {
    write_file(file(), "not a database at all");
    DataFolder folder = open();
    EXPECT_EQ(folder.load().repair, Repair::StartedAfresh);
    EXPECT_TRUE(folder.write({{key_, "1"}}));
    EXPECT_EQ(read_file(temporary_.path() / "parlor.damaged-1.db"), "not a database at all");
}

TEST_F(DataFolderTest, LeavesANewerFileUntouched) {
    ASSERT_TRUE(open().write({{key_, "kept"}}));
    ASSERT_TRUE(open().back_up());
    for (const int version : {2, 99, 999, 1'000'000}) {
        ASSERT_TRUE(Connection::open(file())->run(fmt::format("PRAGMA user_version = {}", version)));
        const std::string before = read_file(file());
        EXPECT_EQ(open().load().fault->kind, Fault::Kind::NewerVersion);
        EXPECT_FALSE(open().write({{key_, "1"}}));
        EXPECT_EQ(read_file(file()), before);
    }
}

TEST_F(DataFolderTest, MigratesAnOlderFileAndKeepsItsEntries) {
    const std::array<std::string_view, 2> later{schema_migrations()[0],
                                                "ALTER TABLE entries ADD COLUMN note"};
    ASSERT_TRUE(Database::open(file(), std::span(later).first(1))->write({{key_, "1"}}));
    ASSERT_TRUE(Database::open(file(), later));
    EXPECT_EQ(read_database(file(), Reading::DistrustVersion)->entries, (Entries{{key_, "1"}}));
    EXPECT_TRUE(Connection::open(file())->run("SELECT note FROM entries"));
}

}  // namespace
}  // namespace parlor::storage
