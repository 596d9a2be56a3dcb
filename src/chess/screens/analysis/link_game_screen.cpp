#include "chess/notation/text.hpp"
#include "chess/screens/analysis/game_links.hpp"
#include "chess/screens/analysis/tree_text.hpp"
#include "chess/screens/board/move_feedback.hpp"
#include "chess/screens/board/move_input.hpp"
#include "chess/screens/library/game_library.hpp"
#include "chess/screens/match_text.hpp"
#include "chess/screens/routes.hpp"
#include "screens/screen_stack.hpp"
#include "store/shelf.hpp"

namespace parlor::chess {
namespace study {
namespace {

constexpr std::string_view link_id_prefix = "link-";

/// The game as this device last had it, or else a new one.
library::KeptGame game_so_far(ChessModule& chess, const std::string& id, const Position& start) {
    const std::string kept_id = std::string(link_id_prefix) + id;
    auto known = chess.library().held().edited(kept_id);
    if (known && known->pgn.game.start() == start) {
        return std::move(*known);
    }
    return {.pgn = {.game = Game(start)},
            .place = {known ? "" : kept_id},
            .folder = std::string(library::played_folder)};
}

/// One turn of a game between friends who send each other links. The game grows in the library as they do.
class LinkGameScreen : public ui::Screen {
public:
    LinkGameScreen(ChessModule& chess, std::string id, const Game& received)
        : Screen(chess.context()),
          chess_(chess),
          id_(std::move(id)),
          game_(chess, game_so_far(chess, id_, received.start())),
          received_(game_.add_line(MoveTree::root, received.moves())),
          side_(received.position().side_to_move()),
          code_(link_to_play_on(context().host, received, id_)) {
        code_.erase(0, code_.find('=') + 1);
        // The friend may have taken back a move that had been sent.
        if (game_.tree().side_line_of(received_)) {
            game_.edit([this](MoveTree& tree) {
                while (tree.side_line_of(received_)) {
                    tree.promote(received_);
                }
                return received_;
            });
        }
        const std::vector<NodeId>& replies = game_.tree()[received_].children;
        show(replies.empty() ? received_ : replies.front());
    }

    std::string title() const override { return tr("play by link"); }
    std::string bookmark() const override { return "chess/friend/" + code_; }

    void back() override {
        if (!input_.back()) {
            close();
        }
    }

    ui::AnyView render(ui::Controls& controls) override {
        BoardPage page{.board = input_.board(controls, game_.shown(), {.flipped = side_ == Color::Black}),
                       .blocks = {ui::HeadingBlock{headline(), true}, ui::TextBlock{advice()}},
                       .entry = input_.entry(controls)};
        if (has_moved()) {
            page.buttons = {
                controls.button(
                    {.key = "copyLink", .label = tr("copy the link"), .primary = true, .focused = true},
                    [this] { copy_link(); }),
                controls.button({.key = "takeBack",
                                 .label = trc("take moves back", "undo"),
                                 .enabled = game_.node().children.empty()},
                                [this] { take_back(); })};
        } else if (!ended().outcome()) {
            page.buttons = {controls.button({.key = "typeMove", .label = tr("type a move")},
                                            [this] { input_.start_typing(); })};
        }
        if (ended().outcome()) {
            page.buttons.push_back(controls.button({.key = "analyse", .label = tr("analyse")}, [this] {
                close();
                open_analysis(chess_, game_.kept());
            }));
        }
        return page;
    }

private:
    bool has_moved() const { return game_.here() != received_; }
    Match ended() const { return Match({.terms = {.mode = Mode::TwoPlayer}, .game = game_.game()}); }

    std::string headline() const {
        if (const auto outcome = ended().outcome()) {
            return outcome->winner ? wins_text(context().text, *outcome->winner) : tr("draw");
        }
        return has_moved() ? tr("you played {0}", move_text(game_, game_.here())) : tr("your move");
    }

    std::string advice() const {
        const std::string reason = ending_reason(context().text, ended());
        if (has_moved()) {
            return (reason.empty() ? "" : reason + " ") +
                   tr("Send the link to your friend. It holds the whole game.");
        }
        if (!reason.empty()) {
            return reason;
        }
        return (received_ == MoveTree::root
                    ? ""
                    : tr("The last move was {0}.", move_text(game_, received_)) + " ") +
               tr("Make a move, and you get a link to send back.");
    }

    void show(NodeId id) {
        game_.go_to(id);
        const auto outcome = ended().outcome();
        input_.offer(has_moved() || outcome ? std::nullopt : std::optional(game_.game().position()));
        if (outcome && !outcome->winner && game_.kept().pgn.result == "*" && !game_.tree().side_line_of(id)) {
            game_.edit([id](MoveTree& tree) {
                tree.set_result("1/2-1/2");
                return id;
            });
        }
        context().effects.say(advice());
    }

    void play(Move move) {
        announce_move(context(), game_.game().position(), move, false);
        show(game_.add_line(received_, {&move, 1}));
    }

    void take_back() {
        game_.edit([this](MoveTree& tree) {
            tree.remove(game_.here());
            tree.set_result("*");
            return received_;
        });
        show(received_);
    }

    void copy_link() {
        const std::string link = link_to_play_on(context().host, game_.game(), id_);
        if (!link.empty()) {
            context().host.copy(link);
        }
        context().effects.notify(link.empty() ? tr("This game is too long for a link.")
                                              : tr("The link is on the clipboard."));
    }

    ChessModule& chess_;
    std::string id_;
    OpenGame game_;
    NodeId received_;
    Color side_;
    /// Of the link that led here.
    std::string code_;
    MoveInput input_{*this, [this](Move move) { play(move); }};
};

}  // namespace
}  // namespace study

void open_game_by_link(ChessModule& chess, const Game& game) {
    ui::Context& context = chess.context();
    context.stack.open<study::LinkGameScreen>(
        chess, storage::digest_of(std::to_string(context.host.entropy())), game);
}

void open_link(ChessModule& chess, LinkKind kind, std::string_view code) {
    ui::Context& context = chess.context();
    const auto linked = study::read_link(code);
    if (!linked || (kind == LinkKind::ToPlayOn && !storage::is_digest(linked->label))) {
        context.effects.notify_across_pages(
            context.text.tr("This link is cut short or altered. Ask for it again."));
    } else if (kind == LinkKind::ToPlayOn) {
        context.stack.open<study::LinkGameScreen>(chess, linked->label, linked->game);
    } else {
        const Game& game = linked->game;
        const std::size_t ply =
            std::min(parse_integer<std::size_t>(linked->label).value_or(0), game.moves().size());
        open_analysis(chess, {{.game = game}}, game.positions()[ply]);
    }
}

}  // namespace parlor::chess
