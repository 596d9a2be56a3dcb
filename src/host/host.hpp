#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "host/file.hpp"
#include "host/job.hpp"
#include "store/transaction.hpp"
#include "text/formats.hpp"

namespace parlor {

/// Time since some fixed moment. Unlike the calendar, it never jumps.
using Uptime = std::chrono::milliseconds;

/// The programs on this computer, from which the player may choose an outside engine.
class Programs {
public:
    virtual ~Programs() = default;

    /// Tells this computer from others that the saves may have been copied from.
    virtual std::string machine() const = 0;
    /// The path of the installed program with this file name.
    virtual std::optional<std::string> find(std::string_view file_name) const = 0;
    /// Whether `path` is absolute, and names a file that can be run.
    virtual bool is_program(const std::string& path) const = 0;
};

/// What a platform gives the application. No call blocks, and none dispatches: an answer comes later, as an
/// `Action`.
class Host {
public:
    virtual ~Host() = default;

    virtual std::chrono::sys_seconds now() const = 0;
    /// How far the player's time zone is ahead of UTC at `time`.
    virtual std::chrono::seconds utc_offset(std::chrono::sys_seconds time) const = 0;
    virtual Uptime uptime() const = 0;
    /// Asks for one `Wake`, in place of any asked for before.
    virtual void wake_at(std::optional<Uptime> time) = 0;

    virtual std::uint64_t entropy() = 0;

    /// Answered by `JobEvent`s.
    virtual void start_job(JobOrder order) = 0;
    virtual void cancel_job(int id) = 0;

    /// Answered by `Saved`.
    virtual void save(storage::Transaction transaction) = 0;

    /// Each of these four is answered by a `FileAnswer` with the same `request`.
    virtual void pick_file(int request, const FileKind& kind) = 0;
    virtual void export_file(int request, const FileKind& kind, const std::string& name,
                             std::string contents) = 0;
    /// Goes on with an export whose file `exists`.
    virtual void replace_file(int request) = 0;
    virtual void paste(int request) = 0;
    virtual void copy(std::string_view text) = 0;

    /// Where a link to the site leads, without a query. Empty outside a browser.
    virtual std::string site_address() const { return {}; }
    virtual const FileReader& files() const = 0;

    virtual text::Formats& formats() = 0;

    /// Null where other programs cannot be run.
    virtual const Programs* programs() const = 0;

    std::chrono::local_seconds local(std::chrono::sys_seconds time) const {
        return std::chrono::local_seconds(time.time_since_epoch() + utc_offset(time));
    }
};

}  // namespace parlor
