#include "chess/learn/puzzles/themes.hpp"
#include "chess/screens/learn/learn_routes.hpp"
#include "screens/screen_stack.hpp"

namespace parlor::chess::learn {
namespace {

constexpr int lowest_step = 0;
constexpr int highest_step = 3600;
constexpr int step = 200;

std::vector<int> steps_between(int lowest, int highest) {
    std::vector<int> steps;
    for (int rating = lowest; rating <= highest; rating += step) {
        steps.push_back(rating);
    }
    return steps;
}

/// Reads one file, and keeps what it has found even if it is cancelled.
class ImportingDialog : public ui::Screen {
public:
    ImportingDialog(Learning& learning, const File& file, ImportFilter filter)
        : Screen(learning.context(), Kind::Dialog),
          learning_(learning),
          size_(file.bytes),
          most_(filter.most) {
        PuzzleImportRequest request{file, std::move(filter)};
        for (const Puzzle& puzzle : learning.imported_puzzles()) {
            request.known.push_back(puzzle.id);
        }
        job_.start(
            request,
            [this](PuzzleImportReport last) {
                take(std::move(last));
                end(ending_text());
            },
            [this](const std::string& cause) { end(tr("The file could not be read: {0}", cause)); },
            [this](PuzzleImportReport report) { take(std::move(report)); });
    }

    void back() override {
        if (job_.running()) {
            job_.cancel();
            end(tr("The puzzles so far are kept. Import the file again for the rest."));
        } else {
            close();
        }
    }

    ui::AnyView render(ui::Controls& controls) override {
        const text::Translator& text = context().text;
        const ImportTally& tally = report_.tally;
        if (job_.running()) {
            const double done = std::max(static_cast<double>(report_.bytes) / static_cast<double>(size_ + 1),
                                         static_cast<double>(tally.added) / most_);
            return ui::PlainDialog{.title = tr("importing"),
                                   .blocks = {ui::ProgressBlock{
                                       trn("{0} puzzle so far", "{0} puzzles so far", tally.added), done}},
                                   .buttons = {cancel_button(controls)}};
        }
        ui::PlainDialog dialog{
            .title = tally.added > 0 ? tr("puzzles imported") : tr("no puzzle was imported"),
            .message = ending_,
            .buttons = {done_button(controls)}};
        if (tally.read > 0) {
            dialog.blocks.emplace_back(
                ui::FiguresBlock{{{trc("imported puzzles", "new"), text.number(tally.added)},
                                  {trc("imported puzzles", "already here"), text.number(tally.known)},
                                  {trc("imported puzzles", "unreadable"), text.number(tally.faulty)}}});
        }
        if (tally.faulty > 0) {
            dialog.blocks.emplace_back(ui::TextBlock{
                .text = tr("The first that could not be read: {0}", tally.first_fault), .small = true});
        }
        return dialog;
    }

private:
    void take(PuzzleImportReport report) {
        learning_.add_imported(std::exchange(report.table, {}));
        report_ = std::move(report);
    }

    std::string ending_text() const {
        const ImportTally& tally = report_.tally;
        if (!report_.unpacking_fault.empty()) {
            return tr("The file could not be unpacked to its end: {0}", report_.unpacking_fault);
        }
        switch (tally.fault) {
            case ImportFault::NoHeader:
                return tr(
                    "This is not a file of puzzles. Its first line must name the columns FEN, Moves and "
                    "Rating, in UTF-8.");
            case ImportFault::LongLine:
                return tr("The reading stopped at a line of more than 1 MiB.");
            case ImportFault::TooLarge:
                return tr("The reading stopped after 4 GiB.");
            case ImportFault::OtherPacking:
                return tr("Unpack this file first. Parlor reads only gz, bz2, zst and zip.");
            case ImportFault::Unreadable:
                return tr("The file cannot be opened, or cannot be read to its end.");
            case ImportFault::None:
                break;
        }
        if (tally.added == most_) {
            return tr("That is as many as one import takes.");
        }
        return tally.added + tally.known + tally.faulty == 0
                   ? tr("No puzzle in the file has that rating and theme.")
                   : "";
    }

    void end(std::string message) {
        context().effects.say(trn("{0} puzzle was added.", "{0} puzzles were added.", report_.tally.added));
        context().effects.say(message);
        ending_ = std::move(message);
    }

    Learning& learning_;
    std::uint64_t size_;
    int most_;
    PuzzleImportReport report_;
    std::string ending_;
    ui::JobSlot job_{context().jobs};
};

class PuzzleImportScreen : public ui::Screen {
public:
    explicit PuzzleImportScreen(Learning& learning) : Screen(learning.context()), learning_(learning) {
        const int middle = std::clamp(learning.rating() / step * step, 3 * step, highest_step - 3 * step);
        filter_ = {middle - 2 * step, middle + 3 * step};
    }

    std::string title() const override { return tr("import puzzles"); }

    void activated() override { imported_ = static_cast<int>(learning_.imported_puzzles().size()); }

    ui::AnyView render(ui::Controls& controls) override {
        ui::PlainPage page{
            .blocks = {ui::TextBlock{tr("Lichess gives away millions of puzzles, as "
                                        "lichess_db_puzzle.csv.zst at database.lichess.org. "
                                        "Up to {0} at a time join your own.",
                                        most_in_an_import)},
                       controls.stepper("lowest", tr("lowest rating"), std::to_string(filter_.lowest),
                                        filter_.lowest, steps_between(lowest_step, filter_.highest - step),
                                        [this](int value) { filter_.lowest = value; }),
                       controls.stepper("highest", tr("highest rating"), std::to_string(filter_.highest),
                                        filter_.highest, steps_between(filter_.lowest + step, highest_step),
                                        [this](int value) { filter_.highest = value; }),
                       ui::HeadingBlock{trc("of puzzles", "theme")}, theme_choice(controls)},
            .footer = {controls.button({.key = "chooseFile",
                                        .label = tr("choose the file"),
                                        .enabled = imported_ < most_imported,
                                        .primary = true,
                                        .focused = true},
                                       [this] { choose_file(); })}};
        if (imported_ + learning_.unreadable_puzzles() > 0) {
            std::string words =
                tr("You have {0} imported, and there is room for {1}.", imported_, most_imported);
            if (const int lost = learning_.unreadable_puzzles(); lost > 0) {
                words += " " + trn("{0} puzzle cannot be read.", "{0} puzzles cannot be read.", lost);
            }
            page.blocks.insert(page.blocks.begin() + 1, ui::TextBlock{words, ui::Tone::Strong});
            page.footer.insert(page.footer.begin(),
                               controls.button({.key = "removeImported", .label = tr("remove them")}, [this] {
                                   confirm(tr("remove the imported puzzles?"),
                                           tr("Your rating and your practice stay as they are."),
                                           tr("remove"), [this] { learning_.remove_imported(); });
                               }));
        }
        return page;
    }

private:
    ui::ChoiceBlock theme_choice(ui::Controls& controls) {
        ui::ChoiceBlock choice{.columns = 2};
        const auto add = [&](std::string_view id, std::string label) {
            choice.options.push_back(controls.button(
                {.key = "only-" + std::string(id), .label = std::move(label), .chosen = filter_.theme == id},
                [this, id] { filter_.theme = id; }));
        };
        add("", tr("every theme"));
        for (const ThemeCard& theme : theme_cards()) {
            add(theme.id, tr(theme.label));
        }
        return choice;
    }

    void choose_file() {
        filter_.most = std::min(most_in_an_import, most_imported - imported_);
        pick_file({tr("import puzzles"), tr("puzzles"), "csv", {"zst", "gz", "bz2", "zip"}},
                  [this](const File& file) { open<ImportingDialog>(learning_, file, filter_); });
    }

    Learning& learning_;
    ImportFilter filter_;
    int imported_ = 0;
};

}  // namespace

void open_puzzle_import(Learning& learning) {
    learning.context().stack.open<PuzzleImportScreen>(learning);
}

}  // namespace parlor::chess::learn
