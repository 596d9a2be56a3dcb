#pragma once

#include <span>

#include "chess/library/pack.hpp"
#include "chess/screens/library/held_games.hpp"
#include "chess/screens/library/library_jobs.hpp"

namespace parlor::chess::library {

/// Every game that the player keeps. Of those in packs, memory has only the cards that were last asked for.
class GameLibrary {
public:
    struct NamedPack {
        /// That of its cards on the shelf.
        std::string name;
        PackEntry entry;
    };

    explicit GameLibrary(ui::Context& context) : context_(context), held_(context) {}

    HeldGames& held() { return held_; }
    /// The latest import first, and each in the order of its file.
    std::vector<NamedPack> packs() const;
    PackFiles files_of(const NamedPack& pack) const;
    /// Those that have a game, in order.
    std::vector<std::string> folders();

    /// Empty if the pack cannot be read.
    std::string card_in(const std::string& pack, int place);
    /// Nothing if it cannot be read.
    std::optional<KeptGame> open(const GamePlace& place);
    /// The games one after another. Those that cannot be read are left out, and counted.
    std::string pgn_of(std::span<const GamePlace> places, int& unreadable);

    void add(const Pack& pack, const std::string& folder, Timestamp time, int part);
    /// Saves an edit, and gives `game` its new place.
    void keep(KeptGame& game);
    /// Returns the changes that bring them back, until the next `sweep`.
    storage::Changes remove(std::span<const GamePlace> places);
    /// Frees the room of the packs that have no game left.
    void sweep();

    /// Folded.
    std::vector<std::string> own_names() const;
    bool is_own_name(const std::string& name) const;
    void set_own_name(const std::string& name, bool own);

    /// Takes the puzzles and the insight of a game of the player's.
    void learn_from(const KeptGame& game, const coach::Review& review);

private:
    std::optional<PackEntry> pack_entry(const std::string& name) const;
    std::string shelved(const std::string& name) const;

    ui::Context& context_;
    HeldGames held_;
    /// By the pack's name.
    std::map<std::string, std::vector<std::string>> cards_;
};

/// "played here", or a collection's name.
std::string folder_name(const text::Translator& text, const std::string& folder);

}  // namespace parlor::chess::library
