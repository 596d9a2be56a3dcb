#include "cli/data/run.hpp"

#include <cstdlib>
#include <sstream>

#include <gmock/gmock.h>

#include "native/posix/folder_lock.hpp"
#include "native/storage/data_folder.hpp"
#include "store/shelf.hpp"
#include "support/temporary_folder.hpp"

namespace parlor::data::cli {
namespace {

namespace fs = std::filesystem;
using ::testing::HasSubstr;
using testing::read_file;

struct Ran {
    int status;
    std::string out;
    std::string err;
};

Ran parlor_data(const std::vector<std::string>& arguments, const std::string& input = "") {
    std::istringstream in(input);
    std::ostringstream out;
    std::ostringstream err;
    const int status = run(arguments, {in, out, err});
    return {status, out.str(), err.str()};
}

/// Starts with the database of release 0.1.0 in `old_`, and no folder at `new_`.
class ParlorData : public ::testing::Test {
protected:
    ParlorData() {
        fs::create_directory(old_);
        testing::write_file(database_, read_file(PARLOR_SAMPLES "/1/parlor.db"));
    }

    std::string backup() const { return parlor_data({"--data-dir", old_, "export"}).out; }
    Ran check() const { return parlor_data({"check", "--data-dir", old_}); }

    testing::TemporaryFolder temporary_;
    std::string old_ = temporary_.path() / "old";
    std::string new_ = temporary_.path() / "new";
    fs::path database_ = fs::path(old_) / "parlor.db";
};

TEST_F(ParlorData, CheckReadsAllThatTheFirstReleaseStoredAndChangesNothing) {
    const std::string before = read_file(database_);
    const Ran ran = check();
    EXPECT_EQ(ran.status, 0);
    EXPECT_EQ(ran.out, fmt::format("{{\"read\":{},\"unreadable\":[]}}\n",
                                   storage::DataFolder(old_).read().entries.size()));
    EXPECT_EQ(read_file(database_), before);
    EXPECT_EQ(std::distance(fs::directory_iterator(old_), {}), 1);
}

TEST_F(ParlorData, CheckNamesAValueThatCannotBeRead) {
    ASSERT_TRUE(storage::DataFolder(old_).write({{{"chess.slots", "Cut"}, "{"}}));
    const Ran ran = check();
    EXPECT_EQ(ran.status, 1);
    EXPECT_THAT(ran.out,
                HasSubstr(R"([{"collection":"chess.slots","name":"Cut","cause":"the saved game is damaged)"));
}

TEST_F(ParlorData, CheckNamesARowThatFailsItsChecksumAndRepairsNothing) {
    std::string bytes = read_file(database_);
    bytes[bytes.find("/usr/games/stockfish")] = '!';
    testing::write_file(database_, bytes);
    EXPECT_THAT(check().out, HasSubstr(R"("name":"Stockfish","cause":"it does not match its checksum"}]})"));
    EXPECT_EQ(read_file(database_), bytes);
}

TEST_F(ParlorData, ANewerDatabaseStopsEveryCommand) {
    const std::string file = backup();
    ASSERT_TRUE(storage::Connection::open(database_)->run("PRAGMA user_version = 2"));
    const std::string before = read_file(database_);
    for (const Ran& ran : {check(), parlor_data({"--data-dir", old_, "export"}),
                           parlor_data({"--data-dir", old_, "import", "-"}, file)}) {
        EXPECT_EQ(ran.status, 1);
        EXPECT_THAT(ran.out + ran.err, HasSubstr("newer release"));
    }
    EXPECT_EQ(read_file(database_), before);
}

TEST_F(ParlorData, AnImportIntoNothingIsAnExactCopyAndASecondWritesNothing) {
    EXPECT_EQ(parlor_data({"--data-dir", new_, "import", "-"}, backup()).status, 0);
    EXPECT_EQ(parlor_data({"--data-dir", new_, "export"}).out, backup());
    const std::string before = read_file(fs::path(new_) / "parlor.db");
    EXPECT_THAT(parlor_data({"--data-dir", new_, "import", "-"}, backup()).out,
                HasSubstr(R"({"added":0,"combined":0,)"));
    EXPECT_EQ(read_file(fs::path(new_) / "parlor.db"), before);
}

TEST_F(ParlorData, ADamagedFileOnTheShelfIsNamedAndABackupMendsIt) {
    const std::string name = storage::digest_of("games");
    ASSERT_TRUE(storage::DataFolder(old_).write({{storage::shelf_key(name), "games"}}));
    const std::string whole = backup();
    const fs::path file = fs::path(old_) / "shelf" / name;
    testing::write_file(file, "gam");
    EXPECT_THAT(check().out, HasSubstr(name));
    EXPECT_THAT(parlor_data({"--data-dir", old_, "export"}).err, HasSubstr(name + " is damaged or missing"));
    EXPECT_EQ(parlor_data({"--data-dir", old_, "import", "-"}, whole).status, 0);
    EXPECT_EQ(read_file(file), "games");
}

TEST_F(ParlorData, ABadFileIsRefusedWithItsCauseAndChangesNothing) {
    const auto complaint_about = [&](const std::string& file, const std::string& input = "") {
        const Ran ran = parlor_data({"--data-dir", new_, "import", file}, input);
        EXPECT_EQ(ran.status, 1);
        return ran.err;
    };
    EXPECT_THAT(complaint_about("-", backup().substr(0, 3000)), HasSubstr("cut short"));
    EXPECT_THAT(complaint_about(database_), HasSubstr("not a Parlor backup"));
    EXPECT_THAT(complaint_about(old_), HasSubstr("cannot be read"));
    EXPECT_THAT(complaint_about(old_ + "/absent"), HasSubstr("No such file"));
    EXPECT_FALSE(fs::exists(new_));
}

TEST_F(ParlorData, OnlyImportRefusesWhileParlorIsOpen) {
    storage::FolderLock parlor(old_);
    ASSERT_TRUE(parlor.claim());
    EXPECT_EQ(check().status, 0);
    const Ran ran = parlor_data({"--data-dir", old_, "import", "-"}, backup());
    EXPECT_EQ(ran.status, 1);
    EXPECT_THAT(ran.err, HasSubstr("Parlor is open"));
}

TEST_F(ParlorData, TheUsualFolderIsInTheDataHome) {
    const std::string expected = backup();
    fs::rename(old_, temporary_.path() / "parlor");
    setenv("XDG_DATA_HOME", temporary_.path().c_str(), 1);  // NOLINT(concurrency-mt-unsafe): one thread
    EXPECT_EQ(parlor_data({"export"}).out, expected);
    unsetenv("XDG_DATA_HOME");  // NOLINT(concurrency-mt-unsafe): one thread
}

TEST_F(ParlorData, BadUsageHasItsOwnStatus) {
    for (const auto& arguments :
         std::vector<std::vector<std::string>>{{}, {"import"}, {"mend"}, {"check", "x"}}) {
        EXPECT_EQ(parlor_data(arguments).status, 2);
    }
    EXPECT_THAT(parlor_data({"--help"}).out, HasSubstr("--data-dir"));
    EXPECT_THAT(parlor_data({"--version"}).out, HasSubstr("parlor-data 0."));
}

}  // namespace
}  // namespace parlor::data::cli
