#include <istream>

#include "chess/coach/reasons/phrases.hpp"
#include "chess/pgn/pgn_reader.hpp"
#include "chess/screens/files/pgn_heading.hpp"
#include "chess/screens/learn/learn_blocks.hpp"
#include "chess/screens/learn/learn_routes.hpp"
#include "chess/screens/learn/openings/repertoire_words.hpp"
#include "chess/screens/routes.hpp"
#include "screens/screen_stack.hpp"

namespace parlor::chess::learn {
namespace {

constexpr std::uint64_t largest_pgn_kibibytes = 512;

/// The lines that the player has added, from analysis or from a PGN.
class OwnLinesScreen : public ui::Screen {
public:
    OwnLinesScreen(Learning& learning, Color side)
        : Screen(learning.context()), learning_(learning), side_(side) {}

    std::string title() const override { return tr("your own lines"); }

    void activated() override { list_lines(); }

    ui::AnyView render(ui::Controls& controls) override {
        const auto add = [this](const File& file) { add_from(file); };
        ui::PlainPage page{
            .blocks = {ui::TextBlock{tr("Add the lines of a PGN here, or choose “add to repertoire” in the "
                                        "menu of the analysis board.")}},
            .footer = {
                controls.button({.key = "paste", .label = tr("paste")}, [this, add] { paste(add); }),
                controls.button(
                    {.key = "openFile", .label = tr("open pgn"), .primary = true, .focused = true},
                    [this, add] { pick_file({tr("open pgn"), tr("chess games"), "pgn", {"txt"}}, add); })}};
        if (!lines_.empty()) {
            page.list = controls.list("lines", title(), static_cast<int>(lines_.size()), [&](int place) {
                const RepertoireLine& line = lines_[place].second;
                return task_row(controls, context().text,
                                {.key = "line" + std::to_string(place), .label = lines_[place].first},
                                line.schedule.streak > 0 ? TaskState::Done : TaskState::Open,
                                [this, place] { offer(place); });
            });
        }
        return page;
    }

private:
    void list_lines() {
        lines_.clear();
        for (const RepertoireLine& line : learning_.record().lines(side_)) {
            if (line.course.empty()) {
                lines_.emplace_back(
                    coach::numbered_moves(line.game.start(), line.game.moves(), coach::Medium::Screen), line);
            }
        }
        std::ranges::sort(lines_, {}, [](const auto& each) -> const std::string& { return each.first; });
    }

    void offer(int place) {
        open_dialog([this, words = lines_[place].first,
                     game = lines_[place].second.game](ui::Controls& controls) {
            const auto is_it = [game](const RepertoireLine& line) { return line.game == game; };
            return ui::PlainDialog{
                .title = tr("your own line"),
                .message = words,
                .buttons = {
                    controls.button(
                        {.key = "analyse", .label = tr("analyse"), .primary = true, .focused = true},
                        closing_dialog([this, game] { open_analysis(learning_.chess(), {{.game = game}}); })),
                    controls.button({.key = "remove", .label = tr("remove")}, closing_dialog([this, is_it] {
                                        learning_.record().remove_lines(is_it);
                                    })),
                    cancel_button(controls)}};
        });
    }

    void add_from(const File& file) {
        const text::Translator& text = context().text;
        const auto in = context().host.files().open(file);
        if (file.bytes > largest_pgn_kibibytes * 1024 || (*in && packing_of(*in) != Packing::None)) {
            report(tr("A repertoire is read from a plain PGN of at most {0} KiB.", largest_pgn_kibibytes));
            return;
        }
        PgnReader reader(*in, {.encodings = &context().host.files().encodings()});
        std::vector<RepertoireLine> lines;
        int skipped = 0;
        std::string cause;
        // Some may be there already, so it reads on past what a repertoire holds.
        for (auto game = reader.next(); game && lines.size() <= 2 * most_repertoire_lines;
             game = reader.next()) {
            auto found = *game ? lines_for(side_, study::MoveTree(**game)) : std::vector<RepertoireLine>{};
            if (found.empty() && skipped++ == 0) {
                cause = *game ? tr("It has no move for your side from the usual start.")
                              : describe(text, game->error());
            }
            std::ranges::move(found, std::back_inserter(lines));
        }
        std::string words =
            lines.empty()
                ? ""
                : addition_words(text, learning_.record().add_lines(std::move(lines), context().host.now()));
        if (skipped > 0) {
            words +=
                (words.empty() ? "" : "\n") +
                trn("{0} game was left out. {1}", "{0} games were left out. The first: {1}", skipped, cause);
        }
        report(words);
    }

    void report(const std::string& words) {
        open_dialog([this, words](ui::Controls& controls) {
            return ui::PlainDialog{
                .title = tr("add to repertoire"), .message = words, .buttons = {done_button(controls)}};
        });
    }

    Learning& learning_;
    Color side_;
    /// Each after its moves in words.
    std::vector<std::pair<std::string, RepertoireLine>> lines_;
};

}  // namespace

void open_own_lines(Learning& learning, Color side) {
    learning.context().stack.open<OwnLinesScreen>(learning, side);
}

}  // namespace parlor::chess::learn
