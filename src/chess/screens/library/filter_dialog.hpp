#pragma once

#include "chess/library/search.hpp"
#include "chess/screens/chess_module.hpp"
#include "screens/screen.hpp"

namespace parlor::chess::library {

/// What the library lists, as the player has typed it.
struct Filter {
    /// Of any of its fields.
    static constexpr std::size_t longest_bytes = 120;

    std::string player{};
    std::string opening{};
    std::string result{};
    std::string from_date{};
    std::string to_date{};
    /// As in `Query`.
    std::string position{};
    std::string folder{};
    bool only_own = false;

    /// How many conditions it has, besides the player.
    int conditions() const;
    /// A date that cannot be read asks for nothing.
    Query query(const text::Translator& text) const;
};

/// A field that edits a part of a filter.
ui::FieldBlock filter_field(ui::Controls& controls, ui::FieldBlock field, std::string& text,
                            const ui::Handler& on_edit);

/// Edits a filter in place.
class FilterDialog : public ui::Screen {
public:
    FilterDialog(ChessModule& chess, Filter& filter);

    ui::AnyView render(ui::Controls& controls) override;

private:
    ui::FieldBlock date_field(ui::Controls& controls, const char* key, std::string label,
                              std::string& date) const;
    ui::AnyView position_buttons(ui::Controls& controls);

    ChessModule& chess_;
    Filter& filter_;
    std::vector<std::string> folders_;
};

}  // namespace parlor::chess::library
