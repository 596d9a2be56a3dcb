#pragma once

#include <optional>
#include <string>

#include "chess/screens/chess_module.hpp"
#include "chess/screens/files/pgn_index.hpp"

namespace parlor::chess {

/// Opens a file of games or positions, or pasted text, and lists its games. Rows appear while the rest is
/// still being read.
class OpenPgnScreen : public ui::Screen {
public:
    explicit OpenPgnScreen(ChessModule& chess) : Screen(chess.context()), chess_(chess) {}

    std::string title() const override { return tr("open pgn"); }
    ui::AnyView render(ui::Controls& controls) override;

    /// Takes the place of what was open.
    void read(File file);

private:
    void unpack();
    /// `encoding` is empty to detect it.
    void scan(const std::string& encoding);
    /// With `may_go_in`, a file of one game opens that game.
    void finish(const PgnScanReport& report, bool may_go_in);
    void report_failure(const std::string& cause);
    void report_problem(std::string problem);
    void view(int place, const PieceLetters* letters = nullptr);

    std::string summary() const;
    ui::AnyView encoding_button(ui::Controls& controls);
    ui::AnyView row(ui::Controls& controls, int place);

    ChessModule& chess_;
    std::string name_;
    /// What is being unpacked, and then what came out of it.
    File file_;
    std::uint64_t bytes_unpacked_ = 0;  ///< of the packed file
    /// Why some of a packed file is missing.
    std::string damage_;
    std::string problem_;
    std::optional<PgnIndex> index_;
    ui::JobSlot job_{context().jobs};
};

}  // namespace parlor::chess
