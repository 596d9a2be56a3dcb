#pragma once

#include "screens/screen.hpp"
#include "wordmonger/saves/word_book.hpp"
#include "wordmonger/screens/book/book_views.hpp"

namespace parlor::wordmonger {

/// Every word ever played, as the book stood when the page was opened.
class BookScreen : public ui::Screen {
public:
    explicit BookScreen(ui::Context& context);

    std::string title() const override { return tr("word book"); }
    ui::AnyView render(ui::Controls& controls) override;

private:
    void add_words(WordBookView& view, ui::Controls& controls);
    BookRow row(const BookEntry& entry) const;
    /// Fills `shown_` by the search and the order.
    void arrange();
    /// Writes every word, whatever the search.
    void export_csv();

    WordLanguage language_;
    std::vector<BookEntry> entries_;
    std::vector<const BookEntry*> shown_;
    std::string search_;
    /// An index into the table of orders.
    std::size_t order_ = 0;
    /// The parts of the view that never change.
    WordBookView summary_;
};

}  // namespace parlor::wordmonger
