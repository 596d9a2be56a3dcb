#pragma once

#include <vector>

#include "qt/host/qt_host.hpp"

namespace parlor::testing {

/// The desktop, with a calendar that stands still at noon on 9 March 2027, and time that can be skipped.
class TestHost : public qt::QtHost {
public:
    TestHost(const QString& data_folder, qt::AppLink& link) : QtHost(data_folder, link) {
        connect(this, &QtHost::acted, this, [this](const Action& action) {
            if (const auto* report = std::get_if<Saved>(&action)) {
                saved_through_ = report->through;
                had_trouble = had_trouble || *report != Saved{report->through};
            }
        });
    }

    std::chrono::sys_seconds now() const override {
        return std::chrono::sys_days(std::chrono::year(2027) / 3 / 9) + std::chrono::hours(12);
    }
    std::chrono::seconds utc_offset(std::chrono::sys_seconds /*time*/) const override { return {}; }
    Uptime uptime() const override { return QtHost::uptime() + skipped_; }

    void wake_at(std::optional<Uptime> time) override {
        due_ = time;
        QtHost::wake_at(time);
    }

    /// Lets time pass at once, waking the application whenever it asks.
    void skip(std::chrono::milliseconds time) {
        while (due_ && *due_ - uptime() <= time) {
            const auto step = std::max(Uptime(0), *std::exchange(due_, std::nullopt) - uptime());
            skipped_ += step;
            time -= std::max(step, Uptime(1));
            emit acted(Wake{});
        }
        skipped_ += std::max(time, Uptime(0));
        wake_at(due_);
    }

    void start_job(JobOrder order) override {
        if (holding_) {
            held_.push_back(std::move(order));
        } else {
            QtHost::start_job(std::move(order));
        }
    }

    void cancel_job(int id) override {
        std::erase_if(held_, [id](const JobOrder& order) { return order.id == id; });
        QtHost::cancel_job(id);
    }

    /// While jobs are held, new ones wait, so that a test can look at a screen that is busy.
    void hold_jobs(bool hold) {
        holding_ = hold;
        for (JobOrder& order : std::exchange(held_, {})) {
            start_job(std::move(order));
        }
    }

    void save(storage::Transaction transaction) override {
        sent_ = transaction.number;
        QMetaObject::invokeMethod(
            this, [this, sent = std::move(transaction)] { QtHost::save(sent); },
            saves_after_drawing ? Qt::QueuedConnection : Qt::DirectConnection);
    }

    bool all_saved() const { return saved_through_ >= sent_; }

    void pick_file(int request, const FileKind& kind) override {
        if (pick) {
            post(FileAnswer{request, pick(kind)});
        } else {
            QtHost::pick_file(request, kind);
        }
    }

    void export_file(int request, const FileKind& kind, const std::string& name,
                     std::string contents) override {
        if (pick) {
            post(FileAnswer{request});
        } else {
            QtHost::export_file(request, kind, name, std::move(contents));
        }
    }

    const Programs* programs() const override { return runs_programs ? QtHost::programs() : nullptr; }

    /// If it is set, no file dialog opens: this picks the file to open, and every export is cancelled.
    std::function<std::optional<File>(const FileKind&)> pick;
    bool runs_programs = true;
    /// Holds each transaction back until its update has been drawn.
    bool saves_after_drawing = false;
    /// Whether a write has met an obstacle, or led to a repair.
    bool had_trouble = false;

private:
    Uptime skipped_{};
    std::optional<Uptime> due_;
    std::uint64_t sent_ = 0;
    std::uint64_t saved_through_ = 0;
    bool holding_ = false;
    std::vector<JobOrder> held_;
};

}  // namespace parlor::testing
