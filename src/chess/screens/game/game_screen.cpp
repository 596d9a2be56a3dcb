#include "chess/screens/game/game_screen.hpp"

#include <algorithm>

#include "chess/notation/san.hpp"
#include "chess/rules/find_move.hpp"
#include "chess/screens/board/board_words.hpp"
#include "chess/screens/board/marks.hpp"
#include "chess/screens/game/match_status.hpp"
#include "chess/screens/game/opening_names.hpp"
#include "chess/screens/match_text.hpp"
#include "chess/screens/routes.hpp"
#include "screens/screen_stack.hpp"

namespace parlor::chess {

void open_game(ChessModule& chess, Match match) {
    chess.context().stack.open<GameScreen>(chess, std::move(match));
}

GameScreen::GameScreen(ChessModule& chess, Match match)
    : Screen(chess.context()),
      controller_(chess.context(), [this] { follow_match(); }),
      input_(*this, [this](Move move) { controller_.play(move); }),
      dialogs_(chess, *this, controller_,
               {.on_new_match = [this](Match next) { start(std::move(next)); },
                .on_type_move = [this] { input_.start_typing(); }}),
      result_timer_(chess.context().timers) {
    input_.after_selection([this](Square selected) { explain_castling(selected); });
    input_.before_input([this] { look_at(plies()); });
    input_.listen({.on_touch = [this](Square /*square*/) { return clear_board(); },
                   .on_mark =
                       [this](Square from, Square to) {
                           premove_.reset();
                           study::toggle_mark(marks_, {from, to});
                       },
                   .on_step = [this](input::KeyName key) { step(key); },
                   .on_premove = [this](Premove premove) { plan(premove); }});
    start(std::move(match));
}

ui::AnyView GameScreen::render(ui::Controls& controls) {
    const text::Translator& text = context().text;
    const ShownHint hint = controller_.hint().value_or(ShownHint{});
    const std::string advice = controller_.hint_is_awaited() ? tr("Let me look…") : hint.text;
    const auto row = [&](Color side) {
        ChessPlayer player = player_row(text, match(), side, controller_.computer_is_thinking());
        // The coach's words lie over the opponent's.
        player.remark =
            match().is_computer(side) && advice.empty() ? opponent_remark(context(), match()) : "";
        fill_jail(player, context(), shown_);
        return player;
    };
    input_.suggest(hint.move);
    return ChessGameView{
        .upper = row(opposite(side_at_foot())),
        .lower = row(side_at_foot()),
        .board = input_.board(controls, shown_, board_look()),
        .banner = past_ ? ChessBanner{BannerKind::Past, tr("earlier")} : move_banner(text, match()),
        .hint = advice,
        .opening = opening_,
        .time_played = time_played_reading(text, match()),
        .steps = moves_.steps(
            text, controls, past_.value_or(plies()), [this](int ply) { look_at(ply); },
            [this](input::KeyName key) { step(key); }),
        .under_result = match().outcome() && !is_top(),
        .actions = action_buttons(controls),
        .entry = match().outcome() ? std::nullopt : input_.entry(controls)};
}

synth::Piece GameScreen::music() const {
    const auto outcome = match().outcome();
    if (!outcome) {
        return synth::Piece::InGame;
    }
    if (!outcome->winner) {
        return synth::Piece::Options;
    }
    return match().is_computer(*outcome->winner) ? synth::Piece::Defeat : synth::Piece::Victory;
}

void GameScreen::activated() {
    controller_.set_at_board(true);
    offer_move();
}

void GameScreen::deactivated() {
    controller_.set_at_board(false);
    result_timer_.stop();
    premove_.reset();
    offer_move();
}

void GameScreen::back() {
    if (input_.back()) {
        return;
    }
    if (past_ || premove_) {
        clear_board();
    } else {
        close();
    }
}

BoardLook GameScreen::board_look() const {
    BoardLook look{.flipped = side_at_foot() == Color::Black,
                   .facing = match().terms().mode == Mode::TwoPlayer && context().settings.get(face_to_face)};
    add_marks(look, context().text, marks_);
    if (past_) {
        return look;
    }
    look.planned = premove_ ? bit(premove_->from) | bit(premove_->to) : 0;
    if (const auto hint = controller_.hint(); hint && hint->has_arrow) {
        look.arrows.push_back(arrow_for("hintArrow", hint->move));
        look.arrows.back().spoken = tr("hint: {0}", to_san(match().position(), hint->move));
    } else if (hint) {
        look.framed = bit(hint->move.from());
    }
    return look;
}

std::vector<ui::Control> GameScreen::action_buttons(ui::Controls& controls) {
    const bool over = match().outcome().has_value();
    const auto hint = controller_.hint();
    return {controls.button({.key = "undo",
                             .label = tr("undo"),
                             .icon = "icons/undo",
                             .enabled = match().can_undo(1) || match().can_undo(2)},
                            [this] { open_while_playing(&GameDialogs::ask_undo); }),
            controls.button({.key = "hint",
                             .label = hint && !hint->has_arrow ? tr("show") : tr("hint"),
                             .icon = "icons/bulb",
                             .enabled = match().awaits_human()},
                            [this] {
                                look_at(plies());
                                controller_.ask_for_hint();
                            }),
            controls.button({.key = "flip", .label = tr("flip"), .icon = "icons/flip"},
                            [this] { flipped_ = !flipped_; }),
            controls.button({.key = "menu",
                             .label = over ? tr("result") : tr("menu"),
                             .icon = over ? "" : "icons/menu",
                             .primary = over},
                            [this] { open_while_playing(&GameDialogs::open_menu); })};
}

void GameScreen::open_while_playing(void (GameDialogs::*opener)()) {
    // A clock may have run out since it last ticked.
    controller_.update_clocks();
    look_at(plies());
    if (match().outcome()) {
        dialogs_.open_result();
    } else {
        (dialogs_.*opener)();
    }
}

void GameScreen::start(Match next) {
    input_.place_cursor(next.terms().player == Color::White ? Square::E2 : Square::E7);
    controller_.start(std::move(next));
}

void GameScreen::follow_match() {
    past_.reset();
    marks_.clear();
    shown_ = TrackedPosition(match().game());
    moves_ = NotatedMoves(match().game());
    opening_ = name_opening(context().text, match().game());
    if (const std::string remark = opponent_remark(context(), match()); !remark.empty()) {
        context().effects.say(trc("who speaks, and what", "{0}: {1}",
                                  opponent_name(context().text, match().terms().opponent), remark));
    }
    offer_move();
    if (premove_) {
        premove_timer_.start(premove_delay, [this] { play_premove(); });
    }
    if (const auto outcome = match().outcome()) {
        input_.stop_typing();
        show_result_soon(outcome->ending);
    }
}

void GameScreen::offer_move() {
    const bool at_board = is_top() && !past_;
    if (at_board && match().awaits_computer()) {
        input_.await_turn(match().position());
    } else {
        input_.offer(at_board && match().awaits_human() ? std::optional(match().position()) : std::nullopt);
    }
}

void GameScreen::look_at(int ply) {
    ply = std::clamp(ply, 0, plies());
    if (ply == past_.value_or(plies())) {
        return;
    }
    const Game& game = match().game();
    past_ = ply < plies() ? std::optional(ply) : std::nullopt;
    shown_ = TrackedPosition::at(game, ply);
    marks_.clear();
    premove_.reset();
    offer_move();
    context().effects.say(ply == 0
                              ? tr("starting position")
                              : move_words(context().text, game.positions()[ply - 1], game.moves()[ply - 1]));
    if (!past_) {
        context().effects.say(tr("This is the present position."));
    }
}

void GameScreen::step(input::KeyName key) {
    using enum input::KeyName;
    if (key == Left || key == Right) {
        look_at(past_.value_or(plies()) + (key == Right ? 1 : -1));
    } else if (key == Home || key == End) {
        look_at(key == Home ? 0 : plies());
    }
}

bool GameScreen::clear_board() {
    const bool looked_back = past_.has_value();
    look_at(plies());
    marks_.clear();
    if (std::exchange(premove_, std::nullopt)) {
        context().effects.say(tr("premove cancelled"));
    }
    return looked_back;
}

void GameScreen::plan(Premove premove) {
    premove_ = premove;
    context().effects.say(tr("premove: {0} to {1}", name(premove.from), name(premove.to)));
}

void GameScreen::play_premove() {
    const auto premove = std::exchange(premove_, std::nullopt);
    if (!premove || !match().awaits_human()) {
        return;
    }
    if (const auto move = find_move(match().position(), premove->from, premove->to)) {
        controller_.play(*move);
    } else {
        context().effects.say(tr("premove cancelled"));
    }
}

void GameScreen::show_result_soon(Ending ending) {
    const bool at_once = ending == Ending::Resignation || ending == Ending::Agreement ||
                         context().settings.get(ui::reduced_motion);
    result_timer_.start(at_once ? std::chrono::milliseconds() : result_delay, [this] {
        if (is_top()) {
            dialogs_.open_result();
        }
    });
}

void GameScreen::explain_castling(Square selected) {
    // Only castling in Chess960 takes a piece onto one of its own side.
    const Position& position = match().position();
    const Bitboard own = position.board().pieces(position.side_to_move());
    if (!castling_explained_ && (destinations_from(position, selected) & own) != 0) {
        castling_explained_ = true;
        context().effects.notify(tr("To castle, move the king onto its rook."));
    }
}

}  // namespace parlor::chess
