#include "app/backup_job.hpp"

#include <algorithm>
#include <istream>
#include <utility>

namespace parlor {
namespace {

constexpr std::uint64_t bytes_in_a_part = 512U << 10U;

}  // namespace

BackupPart run_job(const BackupRequest& request, const JobContext& context) {
    storage::Entries unsent;
    std::uint64_t bytes = 0;
    std::uint64_t next_part = bytes_in_a_part;
    const auto take_part = [&] {
        next_part = bytes + bytes_in_a_part;
        const std::uint64_t all_bytes = std::max({request.file.bytes, bytes, std::uint64_t{1}});
        return BackupPart{storage::encode_backup(std::exchange(unsent, {})).value(),
                          static_cast<double>(bytes) / static_cast<double>(all_bytes)};
    };
    const auto watch = [&](const storage::Key& key, const std::string& value) {
        unsent.emplace_hint(unsent.end(), key, value);
        bytes += key.collection.size() + key.name.size() + value.size();
        if (bytes >= next_part) {
            context.report(take_part());
        }
        return !context.stop;
    };
    const auto whole = storage::read_backup(*context.files.open(request.file), watch);
    return whole ? take_part() : BackupPart{.fault = whole.error().kind};
}

}  // namespace parlor
