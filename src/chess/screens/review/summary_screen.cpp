#include <array>

#include "chess/coach/annotation.hpp"
#include "chess/coach/reasons/phrases.hpp"
#include "chess/coach/summary.hpp"
#include "chess/screens/analysis/analysis_screen.hpp"
#include "chess/screens/files/pgn_files.hpp"
#include "chess/screens/files/share_dialog.hpp"
#include "chess/screens/game/opening_names.hpp"
#include "chess/screens/learn/openings/repertoire_words.hpp"
#include "chess/screens/library/game_library.hpp"
#include "chess/screens/review/review_text.hpp"
#include "chess/screens/review/whose_side_dialog.hpp"
#include "chess/screens/routes.hpp"
#include "chess/sound/cues.hpp"
#include "screens/screen_stack.hpp"

namespace parlor::chess {
namespace {

/// The first page of a review: the opening, accuracy by phase, and the moments that decided the game.
class ReviewSummaryScreen : public ui::Screen {
public:
    ReviewSummaryScreen(ChessModule& chess, std::shared_ptr<study::OpenGame> game)
        : Screen(chess.context()),
          chess_(chess),
          game_(std::move(game)),
          reviewed_(game_->begin_review([this] { take_review(); })),
          opening_(name_opening(context().text, reviewed_.game()).name),
          last_position_(reviewed_.game()) {
        if (const auto side = reviewed_.own_side()) {
            departure_ = learn::departure_words(context().text, context().store, reviewed_.game(), *side);
        }
    }

    ~ReviewSummaryScreen() override { game_->end_review(); }

    std::string title() const override { return tr("review"); }
    void activated() override { reviewed_.start(); }

    ui::AnyView render(ui::Controls& controls) override {
        ui::PlainPage page{.blocks = {ui::TextBlock{reviewed_.players(), ui::Tone::Strong}},
                           .aside = draw_thumbnail(context(), last_position_, reviewed_.viewpoint())};
        if (const std::string opening = opening_text(); !opening.empty()) {
            page.blocks.emplace_back(ui::TextBlock{.text = opening, .small = true});
        }
        if (!departure_.empty()) {
            page.blocks.emplace_back(ui::TextBlock{departure_, ui::Tone::Accent, true});
        }
        page.blocks.emplace_back(
            reviewed_.graph(controls, -1, [this](int ply) { open_moves().go_to_ply(ply); }));
        if (reviewed_.review() != nullptr) {
            add_accuracies(page.blocks);
            add_moments(page.blocks, controls);
            page.blocks.emplace_back(ui::ButtonsBlock{{practice_button(controls), export_button(controls)}});
        } else {
            page.blocks.emplace_back(ui::TextBlock{reviewed_.excuse().text});
            page.footer.push_back(
                reviewed_.failure()
                    ? controls.button({.key = "retry", .label = tr("try again")},
                                      [this] { reviewed_.start(); })
                    : controls.button({.key = "cancelReview", .label = tr("cancel")}, [this] { close(); }));
        }
        page.footer.push_back(controls.button(
            {.key = "allMoves", .label = tr("move by move"), .primary = true, .focused = true},
            [this] { open_moves().go_to_mistake(true); }));
        return page;
    }

private:
    struct Moment {
        int move;
        TrackedPosition after;
    };

    const coach::Review& review() const { return *reviewed_.review(); }

    void take_review() {
        for (const int move : coach::deciding_moments(review())) {
            moments_.push_back({move, TrackedPosition::at(reviewed_.game(), move + 1)});
        }
        context().effects.play(recipe(Cue::ReviewReady));
        context().effects.say(tr("The review is ready."));
        for (const Color side : colors) {
            puzzles_[index(side)] = coach::find_puzzles(reviewed_.game(), review(), side);
            context().effects.say(mistakes_text(context().text, review(), side, reviewed_.player()));
        }
    }

    study::AnalysisScreen& open_moves() {
        auto screen = std::make_unique<study::AnalysisScreen>(chess_, game_, true);
        game_->go_to(study::MoveTree::root);
        study::AnalysisScreen& opened = *screen;
        context().stack.push(std::move(screen));
        return opened;
    }

    std::string opening_text() const {
        for (std::size_t ply = 0; reviewed_.review() != nullptr && ply < review().moves.size(); ++ply) {
            if (const coach::MoveReview& move = review().moves[ply]; move.book == coach::BookStatus::Leaves) {
                const std::string played =
                    coach::shown_line(reviewed_.game().positions()[ply], {&move.played, 1});
                return dotted(opening_, tr("out of the book with {0}", played));
            }
        }
        return opening_;
    }

    void add_accuracies(ui::Blocks& blocks) const {
        for (const Color side : {reviewed_.viewpoint(), opposite(reviewed_.viewpoint())}) {
            const text::Translator& text = context().text;
            ui::FiguresBlock row{
                {{tr("accuracy"), accuracy_text(text, review().accuracy[index(side)]), ui::Tone::Accent}}};
            for (const coach::Phase phase : coach::phases) {
                row.figures.push_back(
                    {phase_text(text, phase),
                     accuracy_text(text, phase_accuracy(reviewed_.game(), review(), phase, side))});
            }
            ui::CardBlock card{{ui::TextBlock{mistakes_text(text, review(), side, reviewed_.player()),
                                              ui::Tone::Strong, true},
                                row},
                               side == reviewed_.player() ? ui::Tone::Accent : ui::Tone::Usual};
            if (const auto played =
                    played_rating(review().positions, reviewed_.game().start().side_to_move(), side)) {
                card.blocks.emplace_back(
                    ui::TextBlock{.text = played_like_text(text, *played), .small = true});
            }
            blocks.emplace_back(std::move(card));
        }
    }

    void add_moments(ui::Blocks& blocks, ui::Controls& controls) {
        if (moments_.empty()) {
            blocks.emplace_back(ui::TextBlock{tr("No single move decided this game.")});
            return;
        }
        blocks.emplace_back(ui::HeadingBlock{tr("key moments")});
        for (std::size_t place = 0; place < moments_.size(); ++place) {
            blocks.emplace_back(moment_card(controls, moments_[place], std::to_string(place)));
        }
    }

    ReviewMoment moment_card(ui::Controls& controls, const Moment& moment, const std::string& suffix) {
        const int ply = moment.move;
        const coach::MoveReview& move = review().moves[ply];
        BoardLook look = verdict_look(move);
        ReviewMoment card{.board = draw_board(context(), moment.after,
                                              {.key = "thumbnail",
                                               .flipped = reviewed_.viewpoint() == Color::Black,
                                               .coordinates = false,
                                               .explorable = false,
                                               .arrows = std::move(look.arrows)}),
                          .remark = reviewed_.remark(ply)};
        card.buttons.push_back(controls.button(
            {.key = "showMe" + suffix, .label = tr("show me"), .detail = card.remark.title}, [this, ply] {
                study::AnalysisScreen& moves = open_moves();
                moves.go_to_ply(ply + 1);
                moves.show_next_line();
            }));
        if (move.why) {
            card.buttons.push_back(controls.button(
                {.key = "secondTry" + suffix, .label = tr("try again"), .detail = card.remark.title},
                [this, ply] { open_second_try(chess_, coach::puzzle_at(reviewed_.game(), review(), ply)); }));
        }
        return card;
    }

    ui::Control practice_button(ui::Controls& controls) {
        const auto side = reviewed_.own_side();
        const std::size_t count =
            side ? puzzles_[index(*side)].size() : puzzles_.front().size() + puzzles_.back().size();
        ui::Control action{.key = "practise",
                           .label = tr("practise"),
                           .spoken = tr("practise mistakes"),
                           .enabled = count > 0};
        if (count == 0) {
            action.spoken = tr("nothing to practise");
        } else if (side) {
            action.label = tr("practise {0}", count);
            action.spoken = trn("practise {0} mistake", "practise {0} mistakes", count);
        }
        return controls.button(action, [this] { practise(); });
    }

    /// With the notes that have been written since, unless its main line has changed.
    const PgnGame& annotatable() const {
        return game_->kept().pgn.game == reviewed_.game() ? game_->kept().pgn : reviewed_.pgn();
    }

    ui::Control export_button(ui::Controls& controls) {
        return controls.button({.key = "share", .label = tr("export pgn")}, [this] {
            open<ShareDialog>(context(), coach::annotated(annotatable(), review()), last_position_.position,
                              ShareDialog::Notes::WithReview);
        });
    }

    void practise() {
        if (const auto side = reviewed_.own_side()) {
            open_practice(chess_, puzzles_[index(*side)]);
            return;
        }
        // The names that a match for two is exported with tell the player nothing.
        const PgnHeading names = reviewed_.was_played_here() ? PgnHeading{} : reviewed_.heading();
        open<WhoseSideDialog>(chess_, WhoseSideDialog::Sides{{{names.white, puzzles_[index(Color::White)]},
                                                              {names.black, puzzles_[index(Color::Black)]}}});
    }

    ChessModule& chess_;
    std::shared_ptr<study::OpenGame> game_;
    ReviewedGame& reviewed_;
    std::string opening_;
    /// From the repertoire.
    std::string departure_;
    TrackedPosition last_position_;
    std::vector<Moment> moments_;
    /// By `index(Color)`.
    std::array<std::vector<coach::Puzzle>, colors.size()> puzzles_;
};

}  // namespace

void open_review(ChessModule& chess, const Match& match) {
    open_review(chess, std::make_shared<study::OpenGame>(
                           chess, chess.library().held().game_of(match, chess.context().host.now())));
}

void open_review(ChessModule& chess, std::shared_ptr<study::OpenGame> game) {
    chess.context().stack.open<ReviewSummaryScreen>(chess, std::move(game));
}

}  // namespace parlor::chess
