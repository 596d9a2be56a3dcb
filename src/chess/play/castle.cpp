#include "chess/play/castle.hpp"

#include <algorithm>

namespace parlor::chess {
namespace {

struct ResidentRow {
    std::string_view name;
    human::Manner manner;
};

/// In the order of `Resident`.
constexpr std::array<ResidentRow, residents.size()> resident_rows{{
    {"mouse", {400, human::Style::PushesPawns}},
    {"hare", {600, human::Style::RushesQueen}},
    {"hedgehog", {800, human::Style::Defends}},
    {"badger", {1000, human::Style::Trades}},
    {"fox", {1200, human::Style::SetsTraps}},
    {"boar", {1400, human::Style::Attacks}},
    {"heron", {1650, human::Style::KeepsTension}},
    {"wolf", {1900, human::Style::LovesGambits}},
    {"owl", {2100, human::Style::Plain}},
}};

}  // namespace

human::Manner manner_of(Resident resident) {
    return resident_rows[static_cast<std::size_t>(resident)].manner;
}

std::string_view name(Resident resident) {
    return resident_rows[static_cast<std::size_t>(resident)].name;
}

std::optional<Resident> parse_resident(std::string_view text) {
    const auto row = std::ranges::find(resident_rows, text, &ResidentRow::name);
    return row == resident_rows.end() ? std::nullopt : std::optional(residents[row - resident_rows.begin()]);
}

}  // namespace parlor::chess
