#include "chess/screens/analysis/notes_editor.hpp"

#include <algorithm>

#include "chess/notation/text.hpp"
#include "chess/screens/board/marks.hpp"

namespace parlor::chess::study {
namespace {

using NamedGlyphs = std::array<std::pair<int, std::string_view>, 6>;

constexpr NamedGlyphs move_glyphs{{{3, text::mark("brilliant move")},
                                   {1, text::mark("good move")},
                                   {5, text::mark("interesting move")},
                                   {6, text::mark("dubious move")},
                                   {2, text::mark("poor move")},
                                   {4, text::mark("very poor move")}}};
constexpr NamedGlyphs position_glyphs{{{18, text::mark("White is winning")},
                                       {14, text::mark("White is a little better")},
                                       {10, text::mark("the position is level")},
                                       {13, text::mark("the position is unclear")},
                                       {15, text::mark("Black is a little better")},
                                       {19, text::mark("Black is winning")}}};

}  // namespace

void NotesEditor::follow() {
    const Notes& notes = game_.node().notes;
    comment_ = notes.all_words();
    clock_ = notes.clock;
    comment_cut_ = false;
}

ui::FieldBlock NotesEditor::comment_field(ui::Controls& controls) {
    const auto edit = [this](const std::string& typed) {
        comment_ = first_bytes(typed, std::max(longest_comment, comment_.size()));
        comment_cut_ = comment_ != typed;
        game_.edit_notes(
            [this](Notes& notes) {
                // Whatever looks like a command would be read back as one.
                Notes words;
                words.read_comment(comment_);
                notes.comment = words.comment;
                notes.preface.clear();
            },
            "comment");
    };
    return controls.field(
        {.key = "comment",
         .label = text_.tr("comment"),
         .text = comment_,
         .warning = comment_cut_ ? text_.tr("The limit is {0} bytes.", longest_comment) : ""},
        edit);
}

ui::FieldBlock NotesEditor::clock_field(ui::Controls& controls) {
    constexpr std::size_t longest_clock = 16;
    const auto edit = [this](const std::string& typed) {
        clock_ = first_bytes(typed, longest_clock);
        if (const auto time = read_clock(clock_); time || clock_.empty()) {
            game_.edit_notes([&](Notes& notes) { notes.clock = time.value_or(""); }, "clock");
        }
    };
    return controls.field(
        {.key = "clockTime",
         .label = text_.tr("time left on the clock"),
         .text = clock_,
         .warning =
             clock_.empty() || read_clock(clock_) ? "" : text_.tr("Type a time such as 4:30 or 1:05:00.")},
        edit);
}

ui::ChoiceBlock NotesEditor::glyph_choice(ui::Controls& controls, bool of_position) {
    ui::ChoiceBlock choice;
    for (const auto& [glyph, meaning] : of_position ? position_glyphs : move_glyphs) {
        choice.options.push_back(
            controls.button({.key = "glyph" + std::to_string(glyph),
                             .label = glyph_sign(glyph),
                             .spoken = text_.tr(meaning),
                             .chosen = std::ranges::count(game_.node().notes.glyphs, glyph) > 0},
                            [this, number = glyph] {
                                game_.edit_notes([number](Notes& notes) { notes.toggle_glyph(number); });
                            }));
    }
    choice.columns = static_cast<int>(choice.options.size());
    return choice;
}

ui::ChoiceBlock NotesEditor::pen_choice(ui::Controls& controls) {
    ui::ChoiceBlock choice;
    for (const Pen pen : {Pen::Green, Pen::Red, Pen::Yellow, Pen::Blue}) {
        choice.options.push_back(controls.button({.key = "pen" + std::to_string(choice.options.size()),
                                                  .label = pen_name(text_, pen),
                                                  .chosen = pen == pen_},
                                                 [this, pen] { pen_ = pen; }));
    }
    return choice;
}

ui::Blocks NotesEditor::blocks(ui::Controls& controls) {
    if (drawing_) {
        return {pen_choice(controls),
                ui::TextBlock{.text = text_.tr(
                                  "Drag for an arrow, or choose one square and then another. Choose a square "
                                  "twice for a circle. Do the same again to erase."),
                              .small = true}};
    }
    // PGN has no glyph or clock before the first move.
    if (game_.here() == MoveTree::root) {
        return {comment_field(controls)};
    }
    return {comment_field(controls), glyph_choice(controls, false), glyph_choice(controls, true),
            clock_field(controls)};
}

}  // namespace parlor::chess::study
