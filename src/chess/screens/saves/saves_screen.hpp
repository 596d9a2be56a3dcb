#pragma once

#include <optional>
#include <string>
#include <vector>

#include "chess/saves/save_slots.hpp"
#include "chess/screens/chess_module.hpp"
#include "chess/screens/saves/saves_views.hpp"

namespace parlor::chess {

/// The autosaves and then the named slots, to load or delete.
class SavesScreen : public ui::Screen {
public:
    explicit SavesScreen(ChessModule& chess);

    std::string title() const override { return tr("saves"); }
    ui::AnyView render(ui::Controls& controls) override;

private:
    struct Entry {
        Slot slot;
        bool autosave = false;
        /// Made when it first comes near the view.
        std::optional<SaveRow> row{};
    };

    ui::AnyView row(ui::Controls& controls, int place);
    SaveRow describe(const Entry& entry) const;
    /// Whether loading `match` would lose a game in progress, or moves of the same one.
    bool loses_progress(const Match& match) const;
    void ask_to_load(int place);
    void load(const Entry& entry);
    void ask_to_delete(int place);
    void remove(int place);

    ChessModule& chess_;
    std::vector<Entry> entries_;
};

}  // namespace parlor::chess
