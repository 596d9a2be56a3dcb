// The whole application, without its window, on a real data folder that goes wrong.

#include <algorithm>
#include <csignal>
#include <deque>

#include <gtest/gtest.h>
#include <sys/resource.h>
#include <unistd.h>

#include "base/random.hpp"
#include "native/storage/save_queue.hpp"
#include "support/fake_host.hpp"
#include "support/temporary_folder.hpp"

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

/// One copy of the application, with its options open. All but its saving is fake.
class RunningCopy : private FakeHost {
public:
    explicit RunningCopy(const fs::path& folder)
        : queue_(
              folder, [this](storage::SaveReport report) { take_report(report); },
              std::chrono::milliseconds(10)) {
        auto [entries, report] = queue_.open();
        app_.emplace(static_cast<Host&>(*this), Launch{}, std::move(entries), report);
        send(input::Press{"options"});
    }

    /// Changes one stored value.
    void set_volume(int percent) { send(input::Choose{"effectsVolume", percent}); }

    /// Passes the writer's reports on until a notice has had these words.
    void await_notice(const std::string& words) {
        while (notices_.find(words) == std::string::npos) {
            ASSERT_TRUE(pass_report()) << "no notice said " << words << ": " << notices_;
        }
    }

    void await_all_saved() {
        while (saved_through_ < sent_) {
            ASSERT_TRUE(pass_report());
        }
    }

    const ui::WindowView& window() const { return window_; }

private:
    void save(storage::Transaction transaction) override {
        sent_ = transaction.number;
        queue_.save(std::move(transaction));
    }

    void take_report(storage::SaveReport report) {
        const std::lock_guard lock(mutex_);
        // A retry that fails again is no news, and must not keep a test that waits in vain alive.
        if (report != std::exchange(latest_report_, report)) {
            reports_.push_back(report);
            reported_.notify_one();
        }
    }

    bool pass_report() {
        std::unique_lock lock(mutex_);
        if (!reported_.wait_for(lock, std::chrono::minutes(1), [this] { return !reports_.empty(); })) {
            return false;
        }
        const storage::SaveReport report = reports_.front();
        reports_.pop_front();
        lock.unlock();
        saved_through_ = report.saved_through;
        send(Saved::from(report));
        return true;
    }

    void send(const Action& action) {
        app_->dispatch(action);
        const ui::Update update = app_->take_update();
        window_ = update.window.value_or(window_);
        for (const ui::AnyView& effect : update.effects) {
            if (const auto* notice = effect.as<ui::Notice>()) {
                notices_ += notice->text;
            }
        }
    }

    std::mutex mutex_;
    std::condition_variable reported_;
    std::deque<storage::SaveReport> reports_;
    std::optional<storage::SaveReport> latest_report_;
    storage::SaveQueue queue_;
    std::uint64_t sent_ = 0;
    std::uint64_t saved_through_ = 0;
    std::optional<App> app_;
    ui::WindowView window_;
    std::string notices_;
};

/// Starts with reduced motion and a volume of 10 saved and backed up.
class DiskFaults : public ::testing::Test {
protected:
    DiskFaults() {
        storage::SaveQueue saves(folder_.path(), [](storage::SaveReport) {});
        saves.open();
        saves.save({1, {{volume_key_, "10"}, {{"settings", "reduced-motion"}, "on"}}});
    }

    fs::path database() const { return folder_.path() / "parlor.db"; }
    fs::path set_aside() const { return folder_.path() / "parlor.damaged-1.db"; }

    void open() { app_.emplace(folder_.path()); }

    /// Read as it stands, so that closing the application cannot make up for anything.
    void expect_on_disk(int volume) const {
        const storage::Loaded loaded = storage::DataFolder(folder_.path()).read();
        EXPECT_EQ(loaded.repair, storage::Repair::None);
        EXPECT_EQ(loaded.entries, (storage::Entries{{volume_key_, std::to_string(volume)},
                                                    {{"settings", "reduced-motion"}, "on"}}));
    }

    void expect_restored_from(const std::string& damaged) {
        write_file(database(), damaged);
        open();
        app_->await_notice("backup was restored");
        EXPECT_TRUE(app_->window().reduced_motion);
        app_->set_volume(20);
        app_->await_all_saved();
        expect_on_disk(20);
        EXPECT_EQ(read_file(set_aside()), damaged);
    }

    void expect_play_without_writing() {
        const std::string before = read_file(database());
        app_->set_volume(20);
        EXPECT_EQ(app_->window().saving_mark, "nothing is being saved");
        app_.reset();
        EXPECT_EQ(read_file(database()), before);
        EXPECT_FALSE(exists(set_aside()));
    }

    storage::Key volume_key_{"settings", "effects-volume"};
    TemporaryFolder folder_;
    std::optional<RunningCopy> app_;
};

TEST_F(DiskFaults, PlayGoesOnThroughAFullDiskAndIsSavedOnceThereIsRoom) {
    open();
    {
        const FullDisk full;
        app_->set_volume(20);
        app_->await_notice("disk is full");
        app_->set_volume(30);
        EXPECT_EQ(app_->window().saving_mark, "nothing is being saved");
    }
    app_->await_notice("Saving works again");
    app_->await_all_saved();
    EXPECT_EQ(app_->window().saving_mark, "");
    expect_on_disk(30);
}

TEST_F(DiskFaults, AReadOnlyFolderIsReadAndIsSavedToOnceItCanBe) {
    {
        const ReadOnlyFolder read_only(folder_.path());
        open();
        EXPECT_TRUE(app_->window().reduced_motion);
        app_->set_volume(20);
        app_->await_notice("cannot be written to");
        expect_on_disk(10);
    }
    app_->await_notice("Saving works again");
    expect_on_disk(20);
}

TEST_F(DiskFaults, ATruncatedDatabaseIsSetAsideForTheBackup) {
    expect_restored_from(read_file(database()).substr(0, 5000));
}

TEST_F(DiskFaults, AGarbledDatabaseIsSetAsideForTheBackup) {
    std::string bytes = read_file(database());
    Random random(1);
    std::generate(bytes.begin() + 4096, bytes.end(), [&] { return static_cast<char>(random.next()); });
    expect_restored_from(bytes);
}

TEST_F(DiskFaults, DamageOnAFullDiskIsRepairedOnceThereIsRoom) {
    write_file(database(), "garbled");
    {
        const FullDisk full;
        open();
        app_->await_notice("backup was restored");
        app_->await_notice("disk is full");
        app_->set_volume(20);
        EXPECT_EQ(read_file(database()), "garbled");
    }
    app_->await_notice("written again");
    app_->await_all_saved();
    expect_on_disk(20);
    EXPECT_EQ(read_file(set_aside()), "garbled");
}

TEST_F(DiskFaults, DamageDuringPlayLosesNothing) {
    open();
    write_file(database(), std::string(8192, 'x'));
    app_->set_volume(20);
    app_->await_notice("written again");
    expect_on_disk(20);
    EXPECT_EQ(read_file(set_aside()), std::string(8192, 'x'));
}

TEST_F(DiskFaults, AFolderThatIsRemovedDuringPlayIsWrittenAgainFromMemory) {
    open();
    fs::remove_all(folder_.path());
    app_->set_volume(20);
    app_->await_notice("written again");
    app_->await_all_saved();
    expect_on_disk(20);
}

TEST_F(DiskFaults, SavesThatCouldNotBeReadAreNeverWrittenOver) {
    {
        const ReadOnlyFolder unreadable(folder_.path(), fs::perms::none);
        open();
        app_->await_notice("could not be read");
    }
    expect_play_without_writing();
}

TEST_F(DiskFaults, ANewerDatabaseIsLeftUntouched) {
    ASSERT_TRUE(storage::Connection::open(database())->run("PRAGMA user_version = 999"));
    open();
    app_->await_notice("newer version");
    expect_play_without_writing();
}

TEST_F(DiskFaults, ASecondCopyPlaysOnWithoutOverwritingTheFirst) {
    RunningCopy first(folder_.path());
    open();
    app_->await_notice("already open");
    EXPECT_TRUE(app_->window().reduced_motion);
    expect_play_without_writing();
    first.set_volume(30);
    first.await_all_saved();
    expect_on_disk(30);
}

}  // namespace
}  // namespace parlor::testing
