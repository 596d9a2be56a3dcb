#pragma once

#include <optional>

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

#include "host/host.hpp"
#include "native/files/disk_files.hpp"
#include "native/jobs/job_threads.hpp"
#include "native/storage/save_queue.hpp"
#include "qt/host/app_link.hpp"
#include "qt/host/qt_formats.hpp"
#include "qt/host/qt_programs.hpp"

namespace parlor::qt {

/// The desktop as a `Host`. Its answers come as `acted`, from the event loop.
class QtHost : public QObject, public Host {
    Q_OBJECT

public:
    /// `link` shows the file dialog.
    QtHost(const QString& data_folder, AppLink& link);

    storage::SaveQueue::Opened open_data() { return saves_.open(); }

    std::chrono::sys_seconds now() const override;
    std::chrono::seconds utc_offset(std::chrono::sys_seconds time) const override;
    Uptime uptime() const override { return Uptime(stopwatch_.elapsed()); }
    void wake_at(std::optional<Uptime> time) override;
    std::uint64_t entropy() override;

    void start_job(JobOrder order) override { jobs_.start(std::move(order)); }
    void cancel_job(int id) override { jobs_.cancel(id); }
    void save(storage::Transaction transaction) override { saves_.save(std::move(transaction)); }

    void pick_file(int request, const FileKind& kind) override;
    void export_file(int request, const FileKind& kind, const std::string& name,
                     std::string contents) override;
    void replace_file(int request) override;
    void paste(int request) override;
    void copy(std::string_view text) override;
    const FileReader& files() const override { return files_; }

    text::Formats& formats() override { return formats_; }
    const Programs* programs() const override { return &programs_; }

signals:
    void acted(const parlor::Action& action);

protected:
    /// From any thread.
    void post(Action action);

private:
    void ask_for_file(int request, const FileKind& kind, const QUrl& suggestion);
    void take_file(const QUrl& url);
    File chosen_file() const;

    AppLink& link_;
    QElapsedTimer stopwatch_;
    QTimer alarm_;
    QtFormats formats_;
    QtPrograms programs_;
    DiskFiles files_;
    int file_request_ = 0;
    /// What to write to the file that is being chosen.
    std::optional<std::string> exported_;
    /// The file that was last chosen.
    QString path_;
    storage::SaveQueue saves_;
    JobThreads jobs_;
};

}  // namespace parlor::qt
