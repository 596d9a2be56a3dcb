#include "chess/screens/files/pgn_unpack.hpp"

#include <istream>

#include "chess/pgn/game_files.hpp"
#include "chess/pgn/pgn_error.hpp"

namespace parlor::chess {

Unpacked run_job(const PgnUnpackRequest& request, const JobContext& context) {
    constexpr std::uint64_t unpacked_between_reports = 16U << 20U;
    std::uint64_t next_report = unpacked_between_reports;
    const auto go_on = [&](std::uint64_t read, std::uint64_t unpacked) {
        if (unpacked >= next_report) {
            context.report(UnpackProgress{read});
            next_report = unpacked + unpacked_between_reports;
        }
        return !context.stop && unpacked <= max_pgn_file_bytes;
    };
    return context.files.unpack(request.file,
                                {packing_of(*context.files.open(request.file)), is_game_file, go_on});
}

}  // namespace parlor::chess
