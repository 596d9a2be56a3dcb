#include "wordmonger/screens/game/board_controls.hpp"

#include <algorithm>
#include <cmath>

namespace parlor::wordmonger {
namespace {

/// A pointer further than this from the board's corner is taken to be this far.
constexpr double furthest_pointer_cells = 1000;

float bounded(double cells) {
    return static_cast<float>(std::isnan(cells)
                                  ? furthest_pointer_cells
                                  : std::clamp(cells, -furthest_pointer_cells, furthest_pointer_cells));
}

Input input_of(const input::Pointer& pointer) {
    const Point at{bounded(pointer.x), bounded(pointer.y)};
    const Button button = pointer.secondary ? Button::Secondary : Button::Primary;
    switch (pointer.phase) {
        case input::PointerPhase::Down:
            return PointerDown{pointer.pointer, at, button};
        case input::PointerPhase::Move:
            return PointerMove{pointer.pointer, at};
        case input::PointerPhase::Up:
            return PointerUp{pointer.pointer, at, button};
        case input::PointerPhase::Cancel:
            break;
    }
    return Cancel{};
}

std::optional<Key> key_of(input::KeyName name) {
    switch (name) {
        case input::KeyName::Left:
            return Key::Left;
        case input::KeyName::Right:
            return Key::Right;
        case input::KeyName::Up:
            return Key::Up;
        case input::KeyName::Down:
            return Key::Down;
        case input::KeyName::Space:
            return Key::Space;
        case input::KeyName::Enter:
            return Key::Enter;
        default:
            return std::nullopt;
    }
}

}  // namespace

void connect_board(ui::Controls& controls, LetterBoard& board, TimedRun& run, const Commentary& commentary) {
    board.key = "board";
    board.report_key = "report";
    // In the order of `BoardReport`.
    board.report_letters = {"R", "C", "S"};
    controls.on_pointer(board.key, [&run](const input::Pointer& pointer) { run.handle(input_of(pointer)); });
    controls.on_key(board.key, [&run](const input::KeyPress& press) {
        if (const auto key = key_of(press.name)) {
            run.handle(KeyPress{*key, press.shift});
        }
    });
    controls.on_choose(board.key, cell_count, [&run](int cell) { run.handle(Tap{all_cells[cell]}); });
    if (run.phase() == TimedRun::Phase::Playing) {
        controls.on_choose(board.report_key, static_cast<int>(board.report_letters.size()), [&](int wanted) {
            commentary.report(static_cast<BoardReport>(wanted), run.session());
        });
    }
}

}  // namespace parlor::wordmonger
