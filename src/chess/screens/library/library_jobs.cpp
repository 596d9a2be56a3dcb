#include "chess/screens/library/library_jobs.hpp"

#include <algorithm>
#include <unordered_set>

#include "chess/pgn/pgn_reader.hpp"
#include "host/shelved_file.hpp"

namespace parlor::chess::library {
namespace {

constexpr int games_between_reports = 2000;
constexpr std::size_t names_offered = 4;

std::unordered_set<std::string> known_games(const LibraryImportRequest& request, const JobContext& context) {
    std::unordered_set<std::string> known(request.fingerprints.begin(), request.fingerprints.end());
    for (const PackFiles& pack : request.packs) {
        const std::string cards = read_shelved(context.files, pack.cards).value_or("");
        const std::vector<std::string_view> lines = lines_of(cards);
        const std::string present = present_games(pack);
        for (std::size_t place = 0; place < std::min(lines.size(), present.size()); ++place) {
            if (present[place] == '1') {
                known.emplace(read_card(lines[place]).id);
            }
        }
    }
    return known;
}

void count_names(std::map<std::string, int>& counts, const PgnGame& game) {
    const std::string line = card_line("", {.tags = game.tags});
    for (const Color side : colors) {
        if (const std::string_view name = read_card(line).player(side); !name.empty()) {
            ++counts[std::string(name)];
        }
    }
}

std::vector<std::string> commonest(std::map<std::string, int> counts) {
    std::vector<std::string> names;
    while (!counts.empty() && names.size() < names_offered) {
        const auto most = std::ranges::max_element(counts, {}, &std::pair<const std::string, int>::second);
        names.push_back(counts.extract(most).key());
    }
    return names;
}

}  // namespace

std::string present_games(const PackFiles& pack) {
    std::string present(pack.games, '1');
    for (const int place : pack.removed) {
        present.at(place) = '0';
    }
    return present;
}

Findings run_job(const LibrarySearchRequest& request, const JobContext& context) {
    Findings findings;
    Search search(request.query);
    for (auto pack = request.packs.begin(); pack != request.packs.end() && !context.stop; ++pack) {
        std::string& hits = findings.hits.emplace_back(present_games(*pack));
        const std::string cards = read_shelved(context.files, pack->cards).value_or("");
        const std::string moves =
            search.needs_moves() ? read_shelved(context.files, pack->moves).value_or("") : "";
        const std::vector<std::string_view> card_lines = lines_of(cards);
        const std::vector<std::string_view> move_lines = lines_of(moves);
        const bool whole =
            card_lines.size() == hits.size() && (!search.needs_moves() || move_lines.size() == hits.size());
        for (std::size_t place = 0; place < hits.size(); ++place) {
            if (hits[place] == '1' && !(whole && search.take(read_card(card_lines[place]),
                                                             moves.empty() ? "" : move_lines[place]))) {
                hits[place] = '0';
                findings.unreadable += whole ? 0 : 1;
            }
        }
    }
    findings.tallies = search.tallies();
    return findings;
}

ImportReport run_job(const LibraryImportRequest& request, const JobContext& context) {
    std::unordered_set<std::string> known = known_games(request, context);
    std::map<std::string, int> names;
    const auto stream = context.files.open(request.file);
    PgnReader reader(*stream, {&context.files.encodings(), request.encoding, request.detected_encoding});
    ImportReport report;
    for (int read = 1; !context.stop; ++read) {
        const auto game = reader.next();
        if (!game) {
            break;
        }
        if (!game->has_value()) {
            ++report.faulty;
        } else {
            count_names(names, **game);
            if (const auto [id, is_new] = known.insert(fingerprint(**game)); !is_new) {
                ++report.duplicates;
            } else if (!report.pack.add(*id, **game)) {
                ++report.faulty;
            }
        }
        if (report.pack.is_full()) {
            context.report(report);
            report.pack = {};
        } else if (read % games_between_reports == 0) {
            context.report(ImportReport{{}, report.duplicates, report.faulty});
        }
    }
    report.names = commonest(std::move(names));
    return report;
}

}  // namespace parlor::chess::library
