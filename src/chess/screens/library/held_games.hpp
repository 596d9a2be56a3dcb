#pragma once

#include <map>
#include <vector>

#include "chess/screens/library/kept_game.hpp"
#include "screens/context.hpp"

namespace parlor::chess::library {

/// The games that are in the store itself: finished matches, saves, and whatever has been edited.
class HeldGames {
public:
    struct Entry {
        std::string id;
        std::string folder;
        Timestamp time;
        std::optional<Color> own_side;
        /// The player and the computer are named in the player's language.
        std::string card;
        std::string moves;
        std::string fingerprint;
        storage::Key source;
    };

    explicit HeldGames(ui::Context& context) : context_(context) {}

    /// Reads what has changed in the store, a moment's worth at a time. True once nothing is left.
    bool catch_up();
    /// As of the last `catch_up`, the newest first.
    const std::vector<const Entry*>& entries() const { return entries_; }

    std::optional<KeptGame> open(const std::string& id);
    /// With its edits, if it has any.
    KeptGame game_of(const Match& match, Timestamp time) const;
    /// Nothing unless it has been edited.
    std::optional<KeptGame> edited(const std::string& id) const;

    /// The change that takes a game out of the library. A match stays in the records and the saves.
    storage::Changes removal_of(const std::string& id) const;

private:
    struct Known {
        std::uint64_t checksum = 0;
        std::optional<Entry> entry;
    };

    std::optional<std::pair<KeptGame, Timestamp>> read(const storage::Key& source) const;
    KeptGame unedited(const Match& match, Timestamp time) const;
    std::optional<Entry> entry_for(const storage::Key& source) const;
    void list_entries();

    ui::Context& context_;
    std::map<storage::Key, Known> known_;
    std::vector<const Entry*> entries_;
    std::optional<std::uint64_t> revision_;
    std::string language_;
};

/// "you" for the name that a match gives the player, "the fox" for the computer's, and any other name as it
/// is.
std::string shown_name(const text::Translator& text, const KeptGame& game, Color side);
/// "you – the fox"
std::string players_text(const text::Translator& text, const KeptGame& game);

}  // namespace parlor::chess::library
