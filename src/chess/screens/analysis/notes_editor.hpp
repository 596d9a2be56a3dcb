#pragma once

#include "chess/screens/analysis/open_game.hpp"
#include "screens/controls.hpp"

namespace parlor::chess::study {

/// Edits the notes of the move on the board. Each keystroke is saved.
class NotesEditor {
public:
    /// In bytes. A longer one from a file can still be edited.
    static constexpr std::size_t longest_comment = 2000;

    NotesEditor(const text::Translator& text, OpenGame& game) : text_(text), game_(game) {}

    /// Fills the fields from the game again.
    void follow();

    /// The colour of the next mark.
    Pen pen() const { return pen_; }
    /// Whether a touch or a key on the board draws, and moves nothing.
    bool is_drawing() const { return drawing_; }
    void set_drawing(bool drawing) { drawing_ = drawing; }

    ui::Blocks blocks(ui::Controls& controls);

private:
    ui::FieldBlock comment_field(ui::Controls& controls);
    ui::FieldBlock clock_field(ui::Controls& controls);
    ui::ChoiceBlock glyph_choice(ui::Controls& controls, bool of_position);
    ui::ChoiceBlock pen_choice(ui::Controls& controls);

    const text::Translator& text_;
    OpenGame& game_;
    // As they are typed.
    std::string comment_;
    std::string clock_;
    bool comment_cut_ = false;
    Pen pen_ = Pen::Green;
    bool drawing_ = false;
};

}  // namespace parlor::chess::study
