#include "qt/host/qt_host.hpp"

#include <QClipboard>
#include <QDateTime>
#include <QDir>
#include <QGuiApplication>
#include <QRandomGenerator>
#include <QSaveFile>

#include "app/app.hpp"
#include "native/engines/engine_runner.hpp"

namespace parlor::qt {
namespace {

/// Replaces the file in one step, so that a failure leaves what was there. Returns the cause of a failure.
QString write_file(const QString& path, const std::string& contents) {
    QSaveFile file(path);
    const bool written = file.open(QIODevice::WriteOnly) &&
                         file.write(contents.data(), std::ssize(contents)) == std::ssize(contents) &&
                         file.commit();
    return written ? QString() : file.errorString();
}

Presence presence_in(Qt::ApplicationState state) {
    return state == Qt::ApplicationActive     ? Presence::Active
           : state == Qt::ApplicationInactive ? Presence::Inactive
                                              : Presence::Hidden;
}

JobTable desktop_jobs() {
    JobTable jobs = portable_jobs();
    chess::add_engine_jobs(jobs);
    return jobs;
}

}  // namespace

QtHost::QtHost(const QString& data_folder, AppLink& link)
    : link_(link),
      files_(storage::ShelfFolder(data_folder.toStdU16String()).path()),
      saves_(data_folder.toStdU16String(),
             [this](const storage::SaveReport& report) { post(Saved::from(report)); }),
      jobs_(desktop_jobs(), files_, [this](JobEvent event) { post(std::move(event)); }) {
    stopwatch_.start();
    alarm_.setSingleShot(true);
    alarm_.setTimerType(Qt::PreciseTimer);
    connect(&alarm_, &QTimer::timeout, this, [this] { emit acted(Wake{}); });
    connect(&link, &AppLink::fileChosen, this, &QtHost::take_file);
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this,
            [this](Qt::ApplicationState state) { emit acted(PresenceChanged{presence_in(state)}); });
}

std::chrono::sys_seconds QtHost::now() const {
    return std::chrono::sys_seconds(std::chrono::seconds(QDateTime::currentSecsSinceEpoch()));
}

std::chrono::seconds QtHost::utc_offset(std::chrono::sys_seconds time) const {
    const QDateTime moment = QDateTime::fromSecsSinceEpoch(time.time_since_epoch().count());
    return std::chrono::seconds(moment.offsetFromUtc());
}

void QtHost::wake_at(std::optional<Uptime> time) {
    if (time) {
        alarm_.start(std::max(Uptime(0), *time - uptime()));
    } else {
        alarm_.stop();
    }
}

std::uint64_t QtHost::entropy() {
    return QRandomGenerator::system()->generate64();
}

void QtHost::pick_file(int request, const FileKind& kind) {
    exported_.reset();
    ask_for_file(request, kind, {});
}

void QtHost::export_file(int request, const FileKind& kind, const std::string& name, std::string contents) {
    exported_ = std::move(contents);
    const QDir folder = path_.isEmpty() ? QDir::home() : QFileInfo(path_).dir();
    ask_for_file(request, kind, QUrl::fromLocalFile(folder.filePath(QString::fromStdString(name))));
}

void QtHost::replace_file(int request) {
    const std::string contents = std::exchange(exported_, std::nullopt).value();
    post(FileAnswer{request, chosen_file(), write_file(path_, contents).toStdString()});
}

void QtHost::paste(int request) {
    post(FileAnswer{request, pasted_text(QGuiApplication::clipboard()->text().toStdString())});
}

void QtHost::copy(std::string_view text) {
    QGuiApplication::clipboard()->setText(QString::fromUtf8(text));
}

void QtHost::post(Action action) {
    QMetaObject::invokeMethod(
        this, [this, posted = std::move(action)] { emit acted(posted); }, Qt::QueuedConnection);
}

void QtHost::ask_for_file(int request, const FileKind& kind, const QUrl& suggestion) {
    file_request_ = request;
    std::string patterns = "*." + kind.suffix;
    for (const std::string& suffix : kind.more_suffixes) {
        patterns += " *." + suffix;
    }
    const std::string filter = kind.suffix.empty() ? "" : fmt::format("{} ({})", kind.description, patterns);
    emit link_.fileWanted(QString::fromStdString(kind.title), QString::fromStdString(filter),
                          QString::fromStdString(kind.suffix), suggestion);
}

void QtHost::take_file(const QUrl& url) {
    // Qt 6.4's own dialog leaves the scheme off a name that was typed.
    const QString path = url.scheme().isEmpty() ? url.path() : url.toLocalFile();
    if (path.isEmpty()) {
        exported_.reset();
        post(FileAnswer{file_request_});
        return;
    }
    path_ = path;
    if (exported_ && !QFileInfo::exists(path)) {
        replace_file(file_request_);
    } else {
        post(FileAnswer{.request = file_request_, .file = chosen_file(), .exists = exported_.has_value()});
    }
}

File QtHost::chosen_file() const {
    return DiskFiles::file_at(QFile::encodeName(path_).toStdString());
}

}  // namespace parlor::qt
