#include "fuzz/checks.hpp"
#include "fuzz/saves.hpp"
#include "fuzz/targets.hpp"
#include "store/backup_file.hpp"

namespace parlor::fuzz {
namespace {

void check_backup_reads_back(const storage::Entries& entries) {
    require(storage::encode_backup(entries)
                    .and_then([](const std::string& text) { return storage::decode_backup(text); })
                    .value_or(storage::Entries{}) == entries,
            "a backup reads back the same");
}

}  // namespace

bool fuzz_backup(std::string_view input) {
    check_backup_reads_back({{{"any", "bytes"}, std::string(input)}});
    const auto entries = storage::decode_backup(input);
    if (!entries) {
        return refused(entries.error().message);
    }
    check_backup_reads_back(*entries);
    check_merges(*entries);
    return true;
}

}  // namespace parlor::fuzz
