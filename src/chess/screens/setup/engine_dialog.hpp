#pragma once

#include <string>
#include <vector>

#include "chess/screens/setup/engine_registry.hpp"
#include "chess/screens/setup/match_setup.hpp"
#include "screens/screen.hpp"

namespace parlor::chess {

/// Picks an outside engine, from those installed or any program, and its time a move.
class EngineDialog : public ui::Screen {
public:
    EngineDialog(ui::Context& context, MatchSetup& setup);

    ui::AnyView render(ui::Controls& controls) override;

private:
    struct Entry {
        std::string name;
        bool added;
    };

    ui::AnyView row(ui::Controls& controls, const Entry& entry);
    bool engine_is_opponent() const { return std::holds_alternative<OutsideEngine>(setup_.opponent); }
    void list_engines();
    void choose(const std::string& name);
    void add(const File& file);
    void forget(const std::string& name);
    void set_move_time(int milliseconds);

    MatchSetup& setup_;
    EngineRegistry registry_;
    std::vector<Entry> entries_;
    /// Whether the file last picked was not a program.
    bool refused_ = false;
};

}  // namespace parlor::chess
