#pragma once

#include <optional>
#include <string>

#include "chess/screens/chess_module.hpp"
#include "chess/screens/library/pgn_index.hpp"

namespace parlor::chess {

/// Opens a PGN file or pasted text, and lists its games. Rows appear while the rest is still being read.
class OpenPgnScreen : public ui::Screen {
public:
    explicit OpenPgnScreen(ChessModule& chess) : Screen(chess.context()), chess_(chess) {}

    std::string title() const override { return tr("open pgn"); }
    ui::AnyView render(ui::Controls& controls) override;

    /// Takes the place of what was open. Pasted text may also be a FEN.
    void read(File file);

private:
    void finish(const PgnScanReport& report);
    void report_problem(std::string problem);
    void view(int place);

    std::string summary() const;
    ui::AnyView row(ui::Controls& controls, int place);

    ChessModule& chess_;
    std::string name_;
    std::uint64_t bytes_ = 0;
    std::string problem_;
    std::optional<PgnIndex> index_;
    ui::JobSlot scan_{context().jobs};
};

}  // namespace parlor::chess
