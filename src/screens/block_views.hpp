#pragma once

// The blocks that plain pages and dialogs are made of. A front end draws each kind once.

#include <optional>
#include <string>
#include <vector>

#include "screens/any_view.hpp"

namespace parlor::ui {

using Blocks = std::vector<AnyView>;

/// Anything that can be pressed. `Controls::button` makes it work.
struct Control {
    /// Unique on its screen.
    std::string key;
    std::string label;
    /// A remark that a link shows under its label, and that a screen reader gives as the description.
    std::string detail;
    /// The name for a screen reader, if the label is not enough.
    std::string spoken;
    /// A picture in assets/art, such as "icons/trash".
    std::string icon;
    bool enabled = true;
    /// The action that the player most likely wants.
    bool primary = false;
    /// For an option or a switch.
    bool chosen = false;
    /// Has the keyboard when it appears.
    bool focused = false;
    /// Shown in place of the label unless the window is wide.
    std::string short_label;

    PARLOR_FIELDS(Control, key, label, detail, spoken, icon, enabled, primary, chosen, focused, short_label)
};

/// The colour of text. `Usual` is whatever its block has.
PARLOR_ENUM(Tone, Usual, Strong, Accent, Warning, Good)

/// The name of a group of blocks, or a `large` headline.
struct HeadingBlock {
    std::string text;
    bool large = false;

    PARLOR_FIELDS(HeadingBlock, text, large)
};

struct TextBlock {
    std::string text;
    Tone tone = Tone::Usual;
    bool small = false;

    PARLOR_FIELDS(TextBlock, text, tone, small)
};

/// Large links, one under another.
struct MenuBlock {
    std::vector<Control> links;
    bool small = false;

    PARLOR_FIELDS(MenuBlock, links, small)
};

/// Buttons side by side.
struct ButtonsBlock {
    std::vector<Control> buttons;

    PARLOR_FIELDS(ButtonsBlock, buttons)
};

/// Options, of which one is `chosen`.
struct ChoiceBlock {
    std::vector<Control> options;
    /// 0 puts them all in one row.
    int columns = 0;

    PARLOR_FIELDS(ChoiceBlock, options, columns)
};

struct ToggleBlock {
    Control control;
    /// "on" or "off".
    std::string state;

    PARLOR_FIELDS(ToggleBlock, control, state)
};

struct SliderBlock {
    std::string key;
    std::string label;
    /// The value in words.
    std::string shown;
    int highest = 0;
    int step = 1;
    int value = 0;

    PARLOR_FIELDS(SliderBlock, key, label, shown, highest, step, value)
};

/// A value between a minus and a plus.
struct StepperBlock {
    std::string key;
    std::string label;
    std::string shown;
    Control less;
    Control more;

    PARLOR_FIELDS(StepperBlock, key, label, shown, less, more)
};

/// A line of typed text. Typing sends `Edit`, and Enter sends `Press`.
struct FieldBlock {
    std::string key;
    /// Shown while it is empty, and its name for a screen reader.
    std::string label;
    std::string text;
    std::string warning;
    /// Has the keyboard when it appears, with its text selected so that typing replaces it.
    bool focused = false;

    PARLOR_FIELDS(FieldBlock, key, label, text, warning, focused)
};

/// A value over the name of what it measures.
struct Figure {
    std::string name;
    std::string value;
    Tone tone = Tone::Usual;

    PARLOR_FIELDS(Figure, name, value, tone)
};

struct FiguresBlock {
    std::vector<Figure> figures;
    /// 0 puts them all in one row.
    int columns = 0;
    bool large = false;

    PARLOR_FIELDS(FiguresBlock, figures, columns, large)
};

/// A line through evenly spaced `values`, on a scale with a rule for each of `rules`, from the lowest up.
struct ChartBlock {
    std::string title;
    /// The chart in words, for a screen reader.
    std::string spoken;
    std::string latest;
    std::string first_label;
    std::string last_label;
    /// Shown when there are no values.
    std::string empty_text;
    std::vector<std::string> rules;
    /// From 0 at the lowest rule to 1 at the highest.
    std::vector<double> values;

    PARLOR_FIELDS(ChartBlock, title, spoken, latest, first_label, last_label, empty_text, rules, values)
};

/// How far some work has come, from 0 to 1.
struct ProgressBlock {
    std::string text;
    double done = 0;

    PARLOR_FIELDS(ProgressBlock, text, done)
};

/// A picture over a headline and a line of advice, for a page that has nothing to show yet.
struct PictureBlock {
    std::string art;
    std::string title;
    std::string text;

    PARLOR_FIELDS(PictureBlock, art, title, text)
};

/// Other blocks on a panel with a coloured edge.
struct CardBlock {
    Blocks blocks;
    Tone tone = Tone::Accent;

    PARLOR_FIELDS(CardBlock, blocks, tone)
};

/// Other blocks in two columns where the window is wide, and otherwise in one.
struct GridBlock {
    Blocks blocks;

    PARLOR_FIELDS(GridBlock, blocks)
};

struct ListRow {
    /// Its place in the whole list.
    int key = 0;
    AnyView content;

    PARLOR_FIELDS(ListRow, key, content)
};

/// A list of any length, of which only the rows near those in sight are given. `Controls::list` makes it.
struct LongList {
    std::string key;
    std::string label;
    int count = 0;
    std::vector<ListRow> rows;

    PARLOR_FIELDS(LongList, key, label, count, rows)
};

/// A titled page with a column of blocks.
struct PlainPage {
    Blocks blocks;
    /// Takes the room under the blocks, which then do not scroll.
    std::optional<LongList> list;
    /// Buttons that stay at the foot.
    std::vector<Control> footer;
    /// Whether a screen reader reads the blocks out on arrival.
    bool read_out = false;
    /// A square picture beside the column, where the window is wide.
    AnyView aside;

    PARLOR_FIELDS(PlainPage, blocks, list, footer, read_out, aside)
};

/// The buttons and dots under pages that are turned. A swipe sends `Choose` with the new page.
struct PageTurner {
    std::string key;
    int page = 0;
    int count = 0;
    /// "page 2 of 4"
    std::string spoken;
    Control previous;
    Control next;

    PARLOR_FIELDS(PageTurner, key, page, count, spoken, previous, next)
};

struct Sheet {
    /// Shown beside the page's title.
    std::string name;
    Blocks blocks;

    PARLOR_FIELDS(Sheet, name, blocks)
};

/// A titled page of several sheets, shown one at a time.
struct PagedPage {
    std::vector<Sheet> sheets;
    PageTurner turner;
    /// Whether the sheets hold grids, and so use more of a wide window.
    bool broad = false;

    PARLOR_FIELDS(PagedPage, sheets, turner, broad)
};

struct PlainDialog {
    std::string title;
    std::string message;
    Blocks blocks;
    std::vector<Control> buttons;
    /// Sits at the foot of a tall window, or the side of a wide one, to leave a board in view.
    bool aside = false;

    PARLOR_FIELDS(PlainDialog, title, message, blocks, buttons, aside)
};

}  // namespace parlor::ui
