#include <csignal>

#include <gtest/gtest.h>
#include <sys/resource.h>
#include <unistd.h>

#include "chess/saves/autosave.hpp"
#include "robustness/player.hpp"

namespace parlor::testing {
namespace {

namespace fs = std::filesystem;

/// While it lasts, this process can add no byte to any file.
class FullDisk {
public:
    FullDisk() : handler_(std::signal(SIGXFSZ, SIG_IGN)) {
        getrlimit(RLIMIT_FSIZE, &before_);
        const rlimit nothing{0, before_.rlim_max};
        EXPECT_EQ(setrlimit(RLIMIT_FSIZE, &nothing), 0);
    }
    ~FullDisk() {
        setrlimit(RLIMIT_FSIZE, &before_);
        std::signal(SIGXFSZ, handler_);
    }

private:
    void (*handler_)(int);
    rlimit before_{};
};

/// While it lasts, the folder cannot be written to. Root ignores permissions, so it acts as another user.
class ReadOnlyFolder {
public:
    explicit ReadOnlyFolder(fs::path folder, fs::perms of_files = fs::perms{0444})
        : folder_(std::move(folder)) {
        permit(fs::perms{0555}, of_files);
        constexpr uid_t nobody = 65534;
        EXPECT_EQ(seteuid(getuid() == 0 ? nobody : getuid()), 0);
        EXPECT_FALSE(std::ofstream(folder_ / "probe").is_open());
    }
    ~ReadOnlyFolder() {
        EXPECT_EQ(seteuid(getuid()), 0);
        permit(fs::perms{0755}, fs::perms{0644});
    }

private:
    void permit(fs::perms of_folder, fs::perms of_files) const {
        fs::permissions(folder_, of_folder);
        for (const auto& file : fs::directory_iterator(folder_)) {
            fs::permissions(file, of_files);
        }
    }

    fs::path folder_;
};

/// Starts with a game of two players saved and backed up after one move.
class DiskFaults : public ::testing::Test {
protected:
    DiskFaults() {
        chess::Match match({.id = 1, .terms = {.mode = chess::Mode::TwoPlayer}});
        match.play(match.position().legal_moves()[0]);
        SaveQueue saves(folder_name());
        saves.store().commit(chess::autosave_changes(match));
        saves.store().put({"settings", "reduced-motion"}, "on");
    }

    QString folder_name() const { return QString::fromStdString(folder_.path().string()); }
    fs::path database() const { return folder_.path() / "parlor.db"; }
    fs::path set_aside() const { return folder_.path() / "parlor.damaged-1.db"; }

    void open() {
        app_.emplace(LaunchOptions{.game = "chess", .data_folder = folder_name(), .size = {272, 480}});
    }

    void resume() {
        app_->click("twoPlayer");
        app_->click("resume");
        app_->cell("e2", 1, 0, 0);  // Waits for the board to rest.
    }

    void play_a_move() {
        const chess::Match& match = chess_of(*app_).table()->match()->value();
        const std::size_t before = match.game().moves().size();
        play_chess_move(*app_, random_);
        EXPECT_EQ(match.game().moves().size(), before + 1);
    }

    void expect_notice(const char* words) const {
        app_->wait_until(
            [&] { return notice().isVisible() && notice().property("text").toString().contains(words); },
            words);
    }

    /// In this small window a notice covers the menu.
    void dismiss_notice(const char* words) {
        expect_notice(words);
        app_->click("storageNotice");
        app_->wait_until([&] { return !notice().isVisible(); }, "the notice to leave at a touch");
    }

    QQuickItem& notice() const { return *app_->window().findChild<QQuickItem*>("storageNotice"); }

    /// Read as it stands, so that closing the application cannot make up for anything.
    std::size_t plies_on_disk() const {
        const storage::Store store(storage::DataFolder(folder_.path()).read().value());
        return chess::load_autosave(store, chess::Mode::TwoPlayer).value().value().game().moves().size();
    }

    void expect_restored_from(const std::string& damaged) {
        write_file(database(), damaged);
        open();
        dismiss_notice("backup was restored");
        resume();
        play_a_move();
        app_->wait_until([&] { return saves_of(*app_).all_saved(); }, "the save");
        EXPECT_EQ(plies_on_disk(), 2U);
        EXPECT_EQ(read_file(set_aside()), damaged);
    }

    void expect_play_without_writing() {
        const std::string before = read_file(database());
        resume();
        play_a_move();
        app_.reset();
        EXPECT_EQ(read_file(database()), before);
        EXPECT_FALSE(exists(set_aside()));
    }

    TemporaryFolder folder_;
    Random random_{1};
    std::optional<AppDriver> app_;
};

TEST_F(DiskFaults, PlayGoesOnThroughAFullDiskAndIsSavedOnceThereIsRoom) {
    open();
    resume();
    {
        const FullDisk full;
        play_a_move();
        expect_notice("disk is full");
        play_a_move();
    }
    expect_notice("Saving works again");
    EXPECT_EQ(plies_on_disk(), 3U);
}

TEST_F(DiskFaults, AReadOnlyFolderIsReadAndIsSavedToOnceItCanBe) {
    {
        const ReadOnlyFolder read_only(folder_.path());
        open();
        resume();
        play_a_move();
        expect_notice("cannot be written to");
        play_a_move();
        EXPECT_EQ(plies_on_disk(), 1U);
    }
    expect_notice("Saving works again");
    EXPECT_EQ(plies_on_disk(), 3U);
}

TEST_F(DiskFaults, ATruncatedDatabaseIsSetAsideForTheBackup) {
    expect_restored_from(read_file(database()).substr(0, 5000));
}

TEST_F(DiskFaults, AGarbledDatabaseIsSetAsideForTheBackup) {
    std::string bytes = read_file(database());
    std::generate(bytes.begin() + 4096, bytes.end(), [&] { return static_cast<char>(random_.next()); });
    expect_restored_from(bytes);
}

TEST_F(DiskFaults, DamageOnAFullDiskIsRepairedOnceThereIsRoom) {
    write_file(database(), "garbled");
    {
        const FullDisk full;
        open();
        dismiss_notice("backup was restored");
        resume();
        play_a_move();
        expect_notice("disk is full");
        EXPECT_EQ(read_file(database()), "garbled");
    }
    expect_notice("written again");
    EXPECT_EQ(plies_on_disk(), 2U);
    EXPECT_EQ(read_file(set_aside()), "garbled");
}

TEST_F(DiskFaults, DamageDuringPlayLosesNothing) {
    open();
    write_file(database(), std::string(8192, 'x'));
    resume();
    play_a_move();
    expect_notice("written again");
    // The save that met the damage may have been one from before the move.
    app_->wait_until([&] { return saves_of(*app_).all_saved(); }, "the save");
    EXPECT_EQ(plies_on_disk(), 2U);
    EXPECT_EQ(read_file(set_aside()), std::string(8192, 'x'));
}

TEST_F(DiskFaults, SavesThatCouldNotBeReadAreNeverWrittenOver) {
    {
        const ReadOnlyFolder unreadable(folder_.path(), fs::perms::none);
        open();
        dismiss_notice("could not be read");
    }
    app_->click("twoPlayer");
    app_->cell("e2", 1, 0, 0);
    play_a_move();
    play_a_move();
    app_.reset();
    EXPECT_EQ(plies_on_disk(), 1U);
}

TEST_F(DiskFaults, ANewerDatabaseIsLeftUntouched) {
    ASSERT_TRUE(storage::Connection::open(database())->run("PRAGMA user_version = 999"));
    const std::string before = read_file(database());
    open();
    dismiss_notice("newer version");
    app_->click("twoPlayer");
    app_->cell("e2", 1, 0, 0);
    play_a_move();
    app_.reset();
    EXPECT_EQ(read_file(database()), before);
    EXPECT_FALSE(exists(set_aside()));
}

TEST_F(DiskFaults, ASecondCopyPlaysOnWithoutOverwritingTheFirst) {
    AppDriver first({.data_folder = folder_name()});
    open();
    dismiss_notice("already open");
    expect_play_without_writing();
    chess_of(first).settings()->setNickname("First");
    first.restart();
    EXPECT_EQ(saves_of(first).notice(), SaveQueue::NoNotice);
    EXPECT_EQ(chess_of(first).settings()->nickname(), "First");
}

TEST_F(DiskFaults, TheNoticeShowsInFrontOfADialog) {
    open();
    app_->click("twoPlayer");
    app_->item("resume");
    const FullDisk full;
    chess_of(*app_).settings()->setNickname("Anyone");
    expect_notice("disk is full");
    app_->wait_until([&] { return notice().opacity() == 1; }, "the notice to fade in");
    const QPoint inside = notice().mapToScene({notice().width() - 3, notice().height() - 3}).toPoint();
    EXPECT_EQ(app_->window().grabWindow().pixelColor(inside), notice().property("color").value<QColor>());
}

}  // namespace
}  // namespace parlor::testing
