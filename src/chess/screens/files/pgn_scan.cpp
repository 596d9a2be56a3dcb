#include "chess/screens/files/pgn_scan.hpp"

#include <istream>

#include "chess/pgn/pgn_reader.hpp"

namespace parlor::chess {
namespace {

/// A section ends when it reaches either of these.
constexpr int games_in_a_section = 256;
constexpr std::uint64_t bytes_in_a_section = 64U << 10U;
/// Each report has the screen drawn again, so there should be only a few each second.
constexpr std::uint64_t bytes_between_reports = 2U << 20U;

}  // namespace

PgnScanReport run_job(const PgnScanRequest& request, const JobContext& context) {
    const auto stream = context.files.open(request.file);
    PgnReader reader(*stream, {.encodings = &context.files.encodings(), .encoding = request.encoding});
    PgnScanReport report;
    PgnSection section;
    // The first report comes early, so that there are rows to look at.
    std::uint64_t next_report = bytes_in_a_section;
    while (!context.stop) {
        const PgnBookmark start = reader.bookmark();
        report.bytes = start.offset;
        if (report.bytes >= next_report) {
            context.report(report);
            report.sections.clear();
            next_report = report.bytes + bytes_between_reports;
        }
        const auto game = reader.next();
        if (!game) {
            break;
        }
        if (report.games == 0 || report.games - section.first_game == games_in_a_section ||
            start.offset - section.start.offset >= bytes_in_a_section) {
            section = {report.games, start};
            report.sections.push_back(section);
        }
        ++report.games;
        report.detected_encoding = reader.detected_encoding();
        report.faulty += game->has_value() ? 0 : 1;
    }
    return report;
}

}  // namespace parlor::chess
