#include "chess/screens/files/pgn_index.hpp"

#include <algorithm>

#include "chess/pgn/pgn_reader.hpp"

namespace parlor::chess {
namespace {

/// Several times as many as the sections in sight can hold.
constexpr std::size_t headings_kept = 2000;

Result<PgnGame, PgnError> next_game(PgnReader& reader) {
    if (auto game = reader.next()) {
        return std::move(*game);
    }
    return refuse(
        PgnError{.line = reader.bookmark().line, .message = "the file has changed since it was opened"});
}

}  // namespace

void PgnIndex::add(const PgnScanReport& report) {
    sections_.insert(sections_.end(), report.sections.begin(), report.sections.end());
    games_ = report.games;
    faulty_ = report.faulty;
    bytes_ = report.bytes;
    options_.detected_encoding = report.detected_encoding;
}

const PgnHeading& PgnIndex::heading(int place) {
    if (!headings_.contains(place)) {
        if (headings_.size() >= headings_kept) {
            headings_.clear();
        }
        const auto section = section_of(place);
        const int end = section + 1 == sections_.end() ? games_ : (section + 1)->first_game;
        PgnReader reader(*text_, section->start, options_);
        for (int each = section->first_game; each < end; ++each) {
            const auto read = next_game(reader);
            headings_[each] = read ? heading_of(*read) : heading_of(read.error());
        }
    }
    return headings_.at(place);
}

Result<PgnGame, PgnError> PgnIndex::game(int place, const PieceLetters* letters) {
    const auto section = section_of(place);
    PgnOptions options = options_;
    options.letters = letters;
    PgnReader reader(*text_, section->start, options);
    for (int before = section->first_game; before < place; ++before) {
        reader.next();
    }
    return next_game(reader);
}

std::vector<PgnSection>::const_iterator PgnIndex::section_of(int place) const {
    return std::ranges::upper_bound(sections_, place, {}, &PgnSection::first_game) - 1;
}

}  // namespace parlor::chess
