#include "web/bridge/web_host.hpp"

#include "web/bridge/bytes.hpp"

namespace parlor::web {

using emscripten::val;

std::chrono::sys_seconds WebHost::now() const {
    return std::chrono::sys_seconds(
        std::chrono::seconds(static_cast<std::int64_t>(calls_.call<double>("now"))));
}

std::chrono::seconds WebHost::utc_offset(std::chrono::sys_seconds time) const {
    return std::chrono::seconds(
        calls_.call<int>("utcOffset", static_cast<double>(time.time_since_epoch().count())));
}

Uptime WebHost::uptime() const {
    return Uptime(static_cast<Uptime::rep>(calls_.call<double>("uptime")));
}

void WebHost::wake_at(std::optional<Uptime> time) {
    calls_.call<void>("wakeAt", time ? val(static_cast<double>(time->count())) : val::null());
}

std::uint64_t WebHost::entropy() {
    const std::uint64_t high = calls_.call<std::uint32_t>("entropy");
    return high << 32U | calls_.call<std::uint32_t>("entropy");
}

void WebHost::start_job(JobOrder order) {
    calls_.call<void>("startJob", json::encode(order));
}

void WebHost::cancel_job(int id) {
    calls_.call<void>("cancelJob", id);
}

void WebHost::save(storage::Transaction transaction) {
    const val changes = val::array();
    for (const auto& [key, value] : transaction.changes) {
        val change = val::object();
        change.set("collection", key.collection);
        change.set("name", key.name);
        change.set("value", value ? copy_of(*value) : val::null());
        changes.call<void>("push", change);
    }
    calls_.call<void>("save", static_cast<double>(transaction.number), changes);
}

void WebHost::pick_file(int request, const FileKind& kind) {
    calls_.call<void>("pickFile", request, json::encode(kind));
}

void WebHost::export_file(int request, const FileKind& kind, const std::string& name, std::string contents) {
    calls_.call<void>("exportFile", request, json::encode(kind), name, copy_of(contents));
}

void WebHost::paste(int request) {
    calls_.call<void>("paste", request);
}

void WebHost::copy(std::string_view text) {
    calls_.call<void>("copy", std::string(text));
}

}  // namespace parlor::web
