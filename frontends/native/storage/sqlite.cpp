#include "native/storage/sqlite.hpp"

#include <cerrno>

#include <sqlite3.h>

namespace parlor::storage {
namespace {

constexpr int busy_timeout_ms = 2000;

Fault::Kind fault_kind(int code, int system_error) {
    switch (code & 0xFF) {
        case SQLITE_FULL:
            return Fault::Kind::DiskFull;
        case SQLITE_ERROR:  // Our statements are fixed, so one that is refused has met a mangled schema.
        case SQLITE_CORRUPT:
        case SQLITE_NOTADB:
            return Fault::Kind::Damaged;
        case SQLITE_READONLY:
        case SQLITE_PERM:
            return Fault::Kind::ReadOnly;
        case SQLITE_CANTOPEN:
        case SQLITE_IOERR:
            if (system_error == ENOSPC || system_error == EDQUOT || system_error == EFBIG) {
                return Fault::Kind::DiskFull;
            }
            return (code & 0xFF) == SQLITE_CANTOPEN ? Fault::Kind::ReadOnly : Fault::Kind::Other;
        default:
            return Fault::Kind::Other;
    }
}

int bind_parameter(sqlite3_stmt* statement, int index, const Connection::Parameter& parameter) {
    if (const auto* text = std::get_if<std::string_view>(&parameter)) {
        // A null pointer would bind NULL rather than empty text.
        return sqlite3_bind_text64(statement, index, text->empty() ? "" : text->data(), text->size(), nullptr,
                                   SQLITE_UTF8);
    }
    return sqlite3_bind_int64(statement, index, std::get<std::int64_t>(parameter));
}

}  // namespace

std::int64_t Row::integer(int column) const {
    return sqlite3_column_int64(statement_, column);
}

std::string Row::text(int column) const {
    const auto* bytes = static_cast<const char*>(sqlite3_column_blob(statement_, column));
    return bytes == nullptr ? std::string() : std::string(bytes, sqlite3_column_bytes(statement_, column));
}

void Connection::Closer::operator()(sqlite3* handle) const {
    sqlite3_close_v2(handle);
}

Attempt<Connection> Connection::open(const std::filesystem::path& file) {
    sqlite3* handle = nullptr;
    const int code =
        sqlite3_open_v2(utf8_of(file).c_str(), &handle, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE, nullptr);
    Connection connection(handle);
    if (code != SQLITE_OK) {
        return connection.last_fault();
    }
    sqlite3_busy_timeout(handle, busy_timeout_ms);
    return connection;
}

Attempt<> Connection::run(const std::string& script) {
    if (sqlite3_exec(handle_.get(), script.c_str(), nullptr, nullptr, nullptr) != SQLITE_OK) {
        return last_fault();
    }
    return {};
}

Attempt<> Connection::query(std::string_view sql, std::initializer_list<Parameter> parameters,
                            const std::function<void(const Row&)>& on_row) {
    sqlite3_stmt* prepared = nullptr;
    if (sqlite3_prepare_v2(handle_.get(), sql.data(), static_cast<int>(sql.size()), &prepared, nullptr) !=
        SQLITE_OK) {
        return last_fault();
    }
    const std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement(prepared, sqlite3_finalize);
    int index = 0;
    for (const Parameter& parameter : parameters) {
        if (bind_parameter(prepared, ++index, parameter) != SQLITE_OK) {
            return last_fault();
        }
    }
    int code = sqlite3_step(prepared);
    for (; code == SQLITE_ROW; code = sqlite3_step(prepared)) {
        if (on_row) {
            on_row(Row(prepared));
        }
    }
    if (code != SQLITE_DONE) {
        return last_fault();
    }
    return {};
}

Attempt<> Connection::transaction(const std::function<Attempt<>()>& work) {
    auto outcome = run("BEGIN IMMEDIATE").and_then(work).and_then([this] { return run("COMMIT"); });
    if (sqlite3_get_autocommit(handle_.get()) == 0) {
        sqlite3_exec(handle_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
    }
    return outcome;
}

tl::unexpected<Fault> Connection::last_fault() const {
    sqlite3* handle = handle_.get();
    return refuse(
        Fault{fault_kind(sqlite3_errcode(handle), sqlite3_system_errno(handle)), sqlite3_errmsg(handle)});
}

std::string utf8_of(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

}  // namespace parlor::storage
