#pragma once

#include "screens/screen.hpp"
#include "wordmonger/screens/replays/replay_views.hpp"
#include "wordmonger/screens/wordmonger_module.hpp"

namespace parlor::wordmonger {

/// Each mode's last finished run, and a replay from a file.
class ReplaysScreen : public ui::Screen {
public:
    /// Starts to check `file`, if one is given.
    explicit ReplaysScreen(WordMongerModule& game, const std::optional<File>& file = std::nullopt);

    std::string title() const override { return tr("replays"); }
    ui::AnyView render(ui::Controls& controls) override;

private:
    struct Entry {
        /// Begins the keys of its controls.
        std::string key;
        ReplayCardKind kind = ReplayCardKind::LastRun;
        std::optional<Replay> replay;
        /// Empty if the replay can be shown.
        std::string status;
    };

    void load_last_run(Mode mode);
    void check(const File& file);
    void show_file(ReplayCardKind kind, std::string status, std::optional<Replay> replay = std::nullopt);
    ReplayCard card(ui::Controls& controls, const Entry& entry);
    std::vector<ui::Control> buttons(ui::Controls& controls, const Entry& entry, const Replay& replay);

    WordMongerModule& game_;
    std::optional<Entry> file_;
    std::vector<Entry> last_runs_;
    ui::JobSlot check_{context().jobs};
};

}  // namespace parlor::wordmonger
