#include "chess/screens/game/match_controller.hpp"

#include "chess/play/draw_offer.hpp"
#include "chess/saves/recent_games.hpp"
#include "chess/saves/results.hpp"
#include "chess/screens/board/board_words.hpp"
#include "chess/screens/board/move_feedback.hpp"
#include "chess/screens/match_text.hpp"

namespace parlor::chess {
namespace {

/// The cue of the result waits until those of the last move are over.
constexpr std::chrono::milliseconds result_cue_delay{1100};

std::string engine_failure_text(const text::Translator& text, const std::string& engine,
                                EngineFailure failure) {
    switch (failure) {
        case EngineFailure::NotPicked:
            return text.tr("{0} has not been chosen on this computer.", engine);
        case EngineFailure::CannotStart:
            return text.tr("{0} could not be started.", engine);
        case EngineFailure::LacksChess960:
            return text.tr("{0} does not play Chess960.", engine);
        case EngineFailure::Hung:
            return text.tr("{0} is not answering.", engine);
        case EngineFailure::MovedIllegally:
            return text.tr("{0} made an illegal move.", engine);
        default:
            return text.tr("{0} stopped unexpectedly.", engine);
    }
}

}  // namespace

MatchController::MatchController(ui::Context& context, ui::Handler on_change)
    : context_(context),
      on_change_(std::move(on_change)),
      computer_(context,
                {.on_move = [this](Move move) { play(move); },
                 .on_resignation = [this] { take_resignation(); },
                 .on_draw_answer = [this](bool accepted) { take_draw_answer(accepted); },
                 .on_draw_failure = [this](const std::string& cause) { drop_draw_offer(cause); },
                 .on_engine_failure = [this](EngineFailure failure) { replace_failed_engine(failure); }}),
      hint_(context, [this] { take_hint(); }),
      timer_(context, match_, [this](std::chrono::milliseconds time) { add_time(time); }) {}

void MatchController::start(Match match) {
    match_ = std::move(match);
    draw_offered_ = false;
    context_.effects.play(recipe(Cue::Start));
    context_.effects.say(to_move_text(context_.text, match_.position().side_to_move()));
    follow_change();
}

void MatchController::set_at_board(bool at_board) {
    timer_.catch_up();
    at_board_ = at_board;
    if (!at_board) {
        hint_.cancel();
        save_if_playing();
    }
    run_timer();
    direct_computer();
}

void MatchController::set_focused(bool focused) {
    timer_.catch_up();
    focused_ = focused;
    if (!focused && at_board_) {
        save_if_playing();
    }
    run_timer();
}

void MatchController::play(Move move) {
    timer_.catch_up();
    const Position before = match_.position();
    if (match_.play(move)) {
        announce_move(context_, before, move, match_.is_computer(before.side_to_move()));
        commit_change();
    }
}

void MatchController::undo(int plies) {
    if (match_.undo(plies)) {
        draw_offered_ = false;
        context_.effects.play(recipe(Cue::Undo));
        context_.effects.say(context_.text.tr("taken back, {0}",
                                              to_move_text(context_.text, match_.position().side_to_move())));
        commit_change();
    }
}

void MatchController::ask_for_hint() {
    if (match_.awaits_human()) {
        hint_.ask(match_);
    }
}

void MatchController::offer_draw() {
    if (match_.terms().mode == Mode::TwoPlayer) {
        take_draw_answer(true);
    } else if (hears_draw_offers(match_)) {
        draw_offered_ = true;
        direct_computer();
    } else {
        complain(context_.text.tr("The computer declines. It will not agree to a draw until after move {0}.",
                                  moves_before_draw_offers));
    }
}

void MatchController::resign() {
    if (match_.resign()) {
        commit_change();
    }
}

void MatchController::change_opponent(const Opponent& opponent) {
    if (!match_.outcome()) {
        computer_.leave();
        match_.set_opponent(opponent);
        commit_change();
    }
}

void MatchController::take_hint() {
    match_.note_hint();
    save_if_playing();
    context_.effects.play(recipe(Cue::Hint));
    const ShownHint shown = *hint();
    if (shown.has_arrow) {
        context_.effects.say(
            context_.text.tr("hint: {0}", journey_words(context_.text, match_.position(), shown.move)));
    }
    context_.effects.say(shown.text);
}

void MatchController::take_resignation() {
    timer_.catch_up();
    if (match_.concede()) {
        commit_change();
    }
}

void MatchController::take_draw_answer(bool accepted) {
    draw_offered_ = false;
    if (!accepted) {
        complain(context_.text.tr("The computer declines. It thinks that it is ahead."));
        direct_computer();
    } else if (match_.agree_draw()) {
        commit_change();
    }
}

void MatchController::drop_draw_offer(const std::string& cause) {
    draw_offered_ = false;
    complain(context_.text.tr("The computer could not consider the offer: {0}", cause));
    direct_computer();
}

void MatchController::replace_failed_engine(EngineFailure failure) {
    const text::Translator& text = context_.text;
    complain(engine_failure_text(text, opponent_name(text, match_.terms().opponent), failure) + " " +
             text.trc("a level", "The game goes on against the built-in player, at {0}.",
                      opponent_name(text, stand_in_level)));
    change_opponent(stand_in_level);
}

void MatchController::add_time(std::chrono::milliseconds time) {
    const Color side = match_.position().side_to_move();
    const bool was_low = match_.is_low_on_time(side);
    match_.add_time(time);
    if (match_.outcome()) {
        commit_change();
    } else if (const auto left = match_.time_left(side);
               left && match_.awaits_human() && !was_low && match_.is_low_on_time(side)) {
        context_.effects.play(recipe(Cue::LowTime));
        context_.effects.say(context_.text.trn("{1}: {0} second left", "{1}: {0} seconds left",
                                               std::chrono::ceil<std::chrono::seconds>(*left).count(),
                                               side_name(context_.text, side)));
    }
}

void MatchController::complain(const std::string& notice) {
    context_.effects.play(recipe(Cue::Illegal));
    context_.effects.notify(notice);
}

void MatchController::commit_change() {
    if (const auto outcome = match_.outcome()) {
        record_ending(*outcome);
    }
    follow_change();
}

void MatchController::follow_change() {
    hint_.clear();
    save_if_playing();
    run_timer();
    direct_computer();
    on_change_();
}

// A match that is over is not saved again, since another may have taken its autosave's place by then.
void MatchController::save_if_playing() {
    if (!match_.outcome()) {
        context_.store.commit(progress_changes(context_.store, match_, context_.host.now()));
    }
}

void MatchController::record_ending(const Outcome& outcome) {
    context_.store.commit(progress_changes(context_.store, match_, context_.host.now()));
    remember_game(context_.store, match_, context_.host.now());
    Cue cue = Cue::Draw;
    if (outcome.winner) {
        cue = match_.is_computer(*outcome.winner) ? Cue::Loss : Cue::Win;
    }
    context_.effects.play(recipe(cue), result_cue_delay);
}

void MatchController::run_timer() {
    timer_.set_running(at_board_ && focused_ && !match_.outcome());
}

void MatchController::direct_computer() {
    if (!at_board_ || match_.outcome()) {
        computer_.leave();
    } else if (draw_offered_) {
        computer_.weigh_draw(match_);
    } else if (match_.awaits_computer()) {
        computer_.find_move(match_);
    } else {
        computer_.cancel();
    }
}

}  // namespace parlor::chess
