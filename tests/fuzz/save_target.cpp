#include "fuzz/checks.hpp"
#include "fuzz/saves.hpp"
#include "fuzz/targets.hpp"

namespace parlor::fuzz {

bool fuzz_save(std::string_view input) {
    storage::Entries entries;
    while (!input.empty()) {
        std::string_view line = take_until(input, '\n');
        const storage::Key key{std::string(take_until(line, '\t')), std::string(take_until(line, '\t'))};
        entries[key] = line;
    }
    bool accepted = true;
    for (const auto& [key, value] : entries) {
        storage::Store store(entries);
        accepted = (check_chess_entry(store, key) || check_wordmonger_entry(store, key)) && accepted;
    }
    return accepted;
}

}  // namespace parlor::fuzz
