#include "chess/screens/board/marks.hpp"

namespace parlor::chess {

std::string pen_name(const text::Translator& text, study::Pen pen) {
    constexpr std::array names{text::mark("green"), text::mark("red"), text::mark("yellow"),
                               text::mark("blue")};
    return text.tr(names[static_cast<std::size_t>(pen)]);
}

std::string mark_words(const text::Translator& text, const study::Mark& mark) {
    const std::string colour = pen_name(text, mark.pen);
    return mark.is_circle() ? text.tr("circle on {0}, {1}", name(mark.from), colour)
                            : text.tr("arrow from {0} to {1}, {2}", name(mark.from), name(mark.to), colour);
}

void add_marks(BoardLook& look, const text::Translator& text, std::span<const study::Mark> marks) {
    for (const study::Mark& mark : marks) {
        look.arrows.push_back({.key = "mark" + name(mark.from) + name(mark.to),
                               .from = mark.from,
                               .to = mark.to,
                               .spoken = mark_words(text, mark),
                               .ink = static_cast<ArrowInk>(mark.pen)});
    }
}

}  // namespace parlor::chess
