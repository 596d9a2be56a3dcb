#pragma once

#include <emscripten/val.h>

#include "host/host.hpp"
#include "web/bridge/blob_files.hpp"
#include "web/bridge/web_formats.hpp"

namespace parlor::web {

/// A browser's Worker as a `Host`. It passes each call on to the script.
class WebHost : public Host {
public:
    /// `calls` is a `HostCalls`.
    WebHost(const emscripten::val& calls, std::string address)
        : calls_(calls), address_(std::move(address)), formats_(calls["formats"]), files_(calls["files"]) {}

    std::chrono::sys_seconds now() const override;
    std::chrono::seconds utc_offset(std::chrono::sys_seconds time) const override;
    Uptime uptime() const override;
    void wake_at(std::optional<Uptime> time) override;
    std::uint64_t entropy() override;

    void start_job(JobOrder order) override;
    void cancel_job(int id) override;
    void save(storage::Transaction transaction) override;

    void pick_file(int request, const FileKind& kind) override;
    void export_file(int request, const FileKind& kind, const std::string& name,
                     std::string contents) override;
    /// A browser gives a download a name that is free, so it is never asked to.
    void replace_file(int /*request*/) override {}
    void paste(int request) override;
    void copy(std::string_view text) override;
    std::string site_address() const override { return address_; }
    const FileReader& files() const override { return files_; }

    text::Formats& formats() override { return formats_; }
    const Programs* programs() const override { return nullptr; }

private:
    emscripten::val calls_;
    std::string address_;
    WebFormats formats_;
    BlobFiles files_;
};

}  // namespace parlor::web
