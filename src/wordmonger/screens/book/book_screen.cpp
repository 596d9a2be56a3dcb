#include "wordmonger/screens/book/book_screen.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <numeric>

#include "wordmonger/lexicon/editions.hpp"
#include "wordmonger/lexicon/letters.hpp"
#include "wordmonger/screens/book/power_chart.hpp"
#include "wordmonger/screens/records/record_text.hpp"
#include "wordmonger/screens/records/word_options.hpp"
#include "wordmonger/screens/records/word_text.hpp"

namespace parlor::wordmonger {
namespace {

struct BookOrder {
    std::string_view label;
    /// What to sort by, highest first. Null keeps the alphabet's order.
    int BookEntry::* measure;
};

constexpr std::array<BookOrder, 3> book_orders{{{text::mark("a to z"), nullptr},
                                                {text::mark("best score"), &BookEntry::best_points},
                                                {text::mark("most played"), &BookEntry::count}}};

std::string searched_letters(std::string_view typed, WordLanguage language) {
    const std::size_t first = typed.find_first_not_of(' ');
    return first == std::string_view::npos
               ? ""
               : tiles_of(typed.substr(first, typed.find_last_not_of(' ') + 1 - first), language);
}

}  // namespace

BookScreen::BookScreen(ui::Context& context) : Screen(context), language_(word_language(context)) {
    WordBook book(context.store, language_);
    entries_ = book.entries();
    const std::int64_t plays =
        std::accumulate(entries_.begin(), entries_.end(), std::int64_t{0},
                        [](std::int64_t total, const BookEntry& entry) { return total + entry.count; });
    summary_.totals = {{{tr("different words"), context.text.number(entries_.size())},
                        {tr("words played"), context.text.number(plays)}}};
    summary_.chart = power_chart(book.readings(), context);
    if (const auto& error = book.load_error()) {
        summary_.warning =
            load_notice(context.text, *error,
                        text::mark("Part of your word book could not be read, and has been set aside: {0}"));
    }
    arrange();
}

ui::AnyView BookScreen::render(ui::Controls& controls) {
    WordBookView view = summary_;
    if (entries_.empty()) {
        view.empty_title = tr("a blank page");
        view.empty_text = language_ == WordLanguage::English
                              ? tr("Every word that you play is kept here, with its meaning.")
                              : tr("Every word that you play is kept here, with its best score.");
        view.action = controls.button({.key = "toMenu", .label = tr("back to the menu"), .focused = true},
                                      [this] { close(); });
    } else {
        add_words(view, controls);
    }
    return view;
}

void BookScreen::add_words(WordBookView& view, ui::Controls& controls) {
    view.search = controls.field({.key = "search", .label = tr("search"), .text = search_},
                                 [this](const std::string& typed) {
                                     search_ = typed;
                                     arrange();
                                 });
    const std::string order = tr(book_orders.at(order_).label);
    view.order = controls.button({.key = "order", .label = order, .spoken = tr("order: {0}", order)}, [this] {
        order_ = (order_ + 1) % book_orders.size();
        arrange();
    });
    view.words = controls.list("bookWords", tr("words played"), static_cast<int>(shown_.size()),
                               [this](int index) { return row(*shown_[static_cast<std::size_t>(index)]); });
    if (shown_.empty()) {
        view.no_match = tr("None of your words has those letters.");
    }
    view.action =
        controls.button({.key = "exportBook", .label = tr("export as CSV")}, [this] { export_csv(); });
}

BookRow BookScreen::row(const BookEntry& entry) const {
    const WordText words(context().text, language_);
    const std::string word = words.spelling(entry.word);
    return {
        .word = word,
        .times = tr("×{0}", entry.count),
        .best_points = context().text.number(entry.best_points),
        .definition = words.definition_with_part(entry.word),
        .spoken = tr("{0}, times played: {1}, best score: {2}", word, entry.count, entry.best_points),
    };
}

void BookScreen::arrange() {
    const std::string wanted = searched_letters(search_, language_);
    shown_.clear();
    for (const BookEntry& entry : entries_) {
        if (entry.word.find(wanted) != std::string::npos) {
            shown_.push_back(&entry);
        }
    }
    if (const auto measure = book_orders.at(order_).measure) {
        std::ranges::stable_sort(shown_, std::greater(), measure);
    }
}

void BookScreen::export_csv() {
    export_file({.title = tr("save as"), .description = tr("CSV files"), .suffix = "csv"}, "wordmonger.csv",
                word_book_csv(entries_, latest_edition(language_).dictionary()));
}

}  // namespace parlor::wordmonger
