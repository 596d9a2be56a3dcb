#include "chess/screens/learn/learn_blocks.hpp"

#include "chess/notation/text.hpp"
#include "chess/screens/board/draw_board.hpp"
#include "chess/screens/learn/learn_routes.hpp"

namespace parlor::chess::learn {

std::string spoken_task(const text::Translator& text, const std::string& task, TaskState state) {
    return state == TaskState::Done ? text.trc("a task", "{0}, done", task) : task;
}

TaskRow task_row(ui::Controls& controls, const text::Translator& text, ui::Control control, TaskState state,
                 ui::Handler on_press) {
    if (control.spoken.empty()) {
        control.spoken = spoken_task(text, control.label, state);
    }
    return {controls.button(std::move(control), std::move(on_press)), state};
}

ThemeTile theme_tile(ui::Controls& controls, Learning& learning, const ThemeCard& theme) {
    constexpr int rows = 3;
    const text::Translator& text = learning.context().text;
    const Learning::Tally tally = learning.tally_of(theme.id);
    ThemeTile tile{
        controls.button({.key = "theme-" + std::string(theme.id),
                         .label = text.tr(theme.label),
                         .detail = tally.tried == 0 ? text.tr("not tried")
                                                    : text.tr("{0} of {1}", tally.solved, tally.tried)},
                        [&learning, &theme] { open_puzzles(learning, {.theme = theme.id}); })};
    const auto words = split_words(theme.picture);
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < std::ssize(words[row]); ++column) {
            const char letter = words[row][column];
            if (const auto type = parse_piece_letter(letter)) {
                tile.pieces.push_back(
                    {piece_art({is_upper(letter) ? Color::White : Color::Black, *type}, false), column, row});
            }
        }
    }
    for (const std::string_view line : std::span(words).subspan(rows)) {
        tile.lines.push_back({line[0] - 'a', '3' - line[1], line[2] - 'a', '3' - line[3]});
    }
    return tile;
}

}  // namespace parlor::chess::learn
