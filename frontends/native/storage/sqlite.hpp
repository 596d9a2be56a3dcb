#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <initializer_list>
#include <memory>
#include <string>
#include <string_view>
#include <variant>

#include "native/storage/fault.hpp"

struct sqlite3;
struct sqlite3_stmt;

namespace parlor::storage {

/// One row of a query's answer, valid only during the call that receives it.
class Row {
public:
    explicit Row(sqlite3_stmt* statement) : statement_(statement) {}

    std::int64_t integer(int column) const;
    std::string text(int column) const;

private:
    sqlite3_stmt* statement_;
};

/// An open SQLite file. Values only ever reach it as bound parameters.
class Connection {
public:
    using Parameter = std::variant<std::int64_t, std::string_view>;

    /// Opens or creates `file`; falls back to reading only when it may not be written.
    static Attempt<Connection> open(const std::filesystem::path& file);

    /// Runs any number of statements that take no parameters.
    Attempt<> run(const std::string& script);

    /// Runs one statement, and gives each row of its answer to `on_row`.
    Attempt<> query(std::string_view sql, std::initializer_list<Parameter> parameters = {},
                    const std::function<void(const Row&)>& on_row = {});

    /// Commits if `work` succeeds, and otherwise leaves the file as it was.
    Attempt<> transaction(const std::function<Attempt<>()>& work);

private:
    struct Closer {
        void operator()(sqlite3* handle) const;
    };

    explicit Connection(sqlite3* handle) : handle_(handle) {}
    tl::unexpected<Fault> last_fault() const;

    std::unique_ptr<sqlite3, Closer> handle_;
};

/// A path as SQLite takes it on every platform.
std::string utf8_of(const std::filesystem::path& path);

}  // namespace parlor::storage
