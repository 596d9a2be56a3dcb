#include "chess/ui/cue_table.hpp"

namespace parlor::chess {
namespace {

constexpr int piece_lands_ms = 110;
constexpr int move_settles_ms = 260;
constexpr int jail_reached_ms = 560;
constexpr int result_shown_ms = 1100;

}  // namespace

std::vector<TimedCue> cues_for(Chess::Event event, bool by_computer) {
    switch (event) {
        case Chess::Started:
            return {{Cue::Start}};
        case Chess::PieceSelected:
            return {{Cue::SelectPiece}};
        case Chess::Refused:
        case Chess::RefusedForCheck:
        case Chess::DrawTooEarly:
        case Chess::DrawDeclined:
        case Chess::EngineFailed:
            return {{Cue::Illegal}};
        case Chess::LowOnTime:
            return {{Cue::LowTime}};
        case Chess::Hinted:
            return {{Cue::Hint}};
        case Chess::Undone:
            return {{Cue::Undo}};
        case Chess::Moved:
            return {{Cue::SelectDestination, piece_lands_ms}};
        case Chess::Captured:
            return {{Cue::Capture, piece_lands_ms}, {Cue::JailClosing, jail_reached_ms}};
        case Chess::Castled:
            return {{Cue::Castle, move_settles_ms}};
        case Chess::Promoted:
            return {{by_computer ? Cue::CrowningBad : Cue::CrowningGood, piece_lands_ms}};
        case Chess::Checked:
            return {{by_computer ? Cue::CheckBad : Cue::CheckGood, move_settles_ms}};
        case Chess::Mated:
            return {{by_computer ? Cue::CheckmateBad : Cue::CheckmateGood, move_settles_ms}};
        case Chess::Won:
            return {{by_computer ? Cue::Loss : Cue::Win, result_shown_ms}};
        case Chess::Drawn:
            return {{Cue::Draw, result_shown_ms}};
    }
    return {};
}

}  // namespace parlor::chess
