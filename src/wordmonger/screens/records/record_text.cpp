#include "wordmonger/screens/records/record_text.hpp"

#include <array>

namespace parlor::wordmonger {

std::string mode_label(const text::Translator& text, Mode mode) {
    constexpr std::array<std::string_view, mode_names.size()> labels{
        text::mark("classic"), text::mark("daily"), text::mark("relaxed"), text::mark("journey"),
        text::mark("challenge")};
    return text.tr(labels.at(static_cast<std::size_t>(mode)));
}

std::string crown_art(int rank) {
    constexpr std::array crowns{"wordmonger/crown-gold", "wordmonger/crown-silver",
                                "wordmonger/crown-bronze"};
    return rank <= std::ssize(crowns) ? crowns.at(static_cast<std::size_t>(rank - 1)) : "";
}

std::string best_word_label(const text::Translator& text, int points) {
    return points > 0 ? text.tr("best word · {0}", points) : text.tr("best word");
}

std::string power_text(const text::Translator& text, double thousandths) {
    return text.decimal(thousandths / 1000, 1);
}

std::string load_notice(const text::Translator& text, const storage::FormError& error,
                        std::string_view if_damaged) {
    if (error.kind == storage::FormError::Kind::Damaged) {
        return text.tr(if_damaged, error.message);
    }
    return text.tr(
        "A newer version of Parlor saved something here that this one cannot read. It is kept as it is, and "
        "you can still play.");
}

}  // namespace parlor::wordmonger
