#pragma once

#include <deque>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "app/app.hpp"

namespace parlor::testing {

/// Numbers with commas, dates as 2027-03-09, and one grapheme for each code point.
class FakeFormats : public text::Formats {
public:
    std::vector<std::string> system_languages() const override { return languages; }
    void use_language(std::string_view /*code*/, bool /*chosen*/) override {}
    std::string number(double value, int decimals) const override;
    std::string date(std::chrono::local_seconds time, text::DateStyle style) const override;
    std::vector<std::string> graphemes(std::string_view text) const override;

    std::vector<std::string> languages{"en-US"};
};

/// The portable jobs, with a live evaluation and searches for Learn that end after a moment.
JobTable hurried_jobs();

/// A platform in memory, whose time passes only when a test says so. Its members are the world, for tests to
/// set up and look at.
class FakeHost : public Host, public FileReader, public Programs {
public:
    std::chrono::sys_seconds now() const override {
        return start_time + std::chrono::duration_cast<std::chrono::seconds>(elapsed);
    }
    std::chrono::seconds utc_offset(std::chrono::sys_seconds /*time*/) const override { return zone_offset; }
    Uptime uptime() const override { return elapsed; }
    void wake_at(std::optional<Uptime> time) override { alarm = time; }
    std::uint64_t entropy() override { return ++entropy_draws; }

    void start_job(JobOrder order) override { jobs.push_back(std::move(order)); }
    void cancel_job(int id) override;
    void save(storage::Transaction transaction) override;

    void pick_file(int request, const FileKind& kind) override;
    void export_file(int request, const FileKind& kind, const std::string& name,
                     std::string contents) override;
    void replace_file(int request) override;
    void paste(int request) override { answers.emplace_back(FileAnswer{request, pasted_text(clipboard)}); }
    void copy(std::string_view text) override { clipboard = text; }
    std::string site_address() const override { return address; }
    const FileReader& files() const override { return *this; }

    Unpacked unpack(const File& file, const UnpackTerms& terms) const override;
    const text::Encodings& encodings() const override;

    text::Formats& formats() override { return region; }
    const Programs* programs() const override { return this; }

    std::string machine() const override { return "here"; }
    std::optional<std::string> find(std::string_view file_name) const override;
    bool is_program(const std::string& path) const override { return program_paths.contains(path); }

    /// Puts a file on the disk, and has the player pick it in the next dialog.
    File add_file(const std::string& path, std::string contents);
    /// Runs the oldest job to its end. Its news joins `answers`.
    void run_job();
    /// Writes the transactions that wait, unless there is an obstacle, and answers.
    void write();

    std::chrono::sys_seconds start_time =
        std::chrono::sys_days(std::chrono::year(2027) / 3 / 9) + std::chrono::hours(12);
    std::chrono::seconds zone_offset{};
    Uptime elapsed{};
    std::optional<Uptime> alarm;
    FakeFormats region;
    std::uint64_t entropy_draws = 0;

    /// Actions on their way to the application.
    std::deque<Action> answers;

    JobTable job_table = hurried_jobs();
    /// Started, and neither run nor cancelled.
    std::deque<JobOrder> jobs;

    /// What would survive a power cut.
    storage::Entries stored;
    storage::Obstacle obstacle = storage::Obstacle::None;
    /// Every transaction since the launch, of which the first `written` are in `stored`.
    std::vector<storage::Transaction> transactions;
    std::size_t written = 0;

    /// Files' contents, by path. An export is saved under the name that was offered.
    mutable std::map<std::string, std::string> disk;
    /// What the player picks in the next dialog; nothing cancels it.
    std::optional<File> picked;
    /// Unless it is empty, every export fails with these words.
    std::string export_error;
    /// Whether an export stops at a file that is there already.
    bool asks_before_replacing = false;
    std::string clipboard;
    std::string address;
    std::set<std::string> program_paths;

private:
    std::unique_ptr<std::istream> open_handle(const std::string& handle) const override;

    std::string export_name_;
    std::string export_contents_;
};

}  // namespace parlor::testing
