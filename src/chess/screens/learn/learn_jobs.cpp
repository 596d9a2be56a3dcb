#include "chess/screens/learn/learn_jobs.hpp"

#include <istream>

#include "chess/notation/text.hpp"

namespace parlor::chess::learn {
namespace {

/// Lichess's file has about a quarter of this.
constexpr std::uint64_t largest_table_bytes = 4ULL << 30U;
constexpr std::uint64_t bytes_between_reports = 4U << 20U;

void read_plain(std::istream& in, const UnpackTerms& terms) {
    std::string piece(1U << 16U, '\0');
    for (std::uint64_t read = 0; in && terms.go_on(read, read);) {
        const auto size = static_cast<std::size_t>(in.read(piece.data(), std::ssize(piece)).gcount());
        terms.take({piece.data(), size});
        read += size;
    }
}

}  // namespace

RefutationReply run_job(const RefutationRequest& request, const JobContext& context) {
    return {refute(request.game, request.right, request.wrong, request.nodes, context.stop, context.workers)};
}

Ruling run_job(const RulingRequest& request, const JobContext& context) {
    return rule_on(request.aim, request.game, request.nodes, context.stop, context.workers);
}

PuzzleImportReport run_job(const PuzzleImportRequest& request, const JobContext& context) {
    const auto in = context.files.open(request.file);
    if (!*in) {
        return {{.fault = ImportFault::Unreadable}};
    }
    PuzzleSieve sieve(request.filter, {request.known.begin(), request.known.end()});
    std::uint64_t next_report = bytes_between_reports;
    bool too_large = false;
    const UnpackTerms terms{
        .packing = packing_of(*in),
        .wants =
            [](std::string_view path) {
                return lowered(path).ends_with(".csv") && !path.starts_with("__MACOSX");
            },
        .go_on =
            [&](std::uint64_t read, std::uint64_t unpacked) {
                if (unpacked >= next_report) {
                    context.report(PuzzleImportReport{sieve.tally(), sieve.take_table(), read});
                    next_report = unpacked + bytes_between_reports;
                }
                too_large = unpacked > largest_table_bytes;
                return !context.stop && !sieve.is_done() && !too_large;
            },
        .take = [&](std::string_view bytes) { sieve.feed(bytes); }};
    if (terms.packing == Packing::Other) {
        return {{.fault = ImportFault::OtherPacking}};
    }
    PuzzleImportReport report;
    if (terms.packing == Packing::None) {
        read_plain(*in, terms);
    } else {
        report.unpacking_fault = context.files.unpack(request.file, terms).fault;
    }
    sieve.finish(report.unpacking_fault.empty() && !too_large && !in->bad());
    report.tally = sieve.tally();
    report.table = sieve.take_table();
    if (too_large || in->bad()) {
        report.tally.fault = too_large ? ImportFault::TooLarge : ImportFault::Unreadable;
    }
    return report;
}

}  // namespace parlor::chess::learn
