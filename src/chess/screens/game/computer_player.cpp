#include "chess/screens/game/computer_player.hpp"

#include <algorithm>
#include <utility>

#include "chess/notation/uci_move.hpp"
#include "chess/saves/match_json.hpp"
#include "chess/screens/game/search_jobs.hpp"
#include "chess/screens/setup/engine_registry.hpp"

namespace parlor::chess {

void ComputerPlayer::find_move(const Match& match) {
    begin(match);
    if (const auto* engine = std::get_if<OutsideEngine>(&match.terms().opponent)) {
        ask_engine(match, *engine);
    } else {
        search(match, true);
    }
}

void ComputerPlayer::weigh_draw(const Match& match) {
    begin(match);
    job_.start(
        DrawOfferRequest{encode_match(match)},
        [this](DrawAnswer reply) { answer([this, reply] { listener_.on_draw_answer(reply.accepted); }); },
        [this](const std::string& cause) { listener_.on_draw_failure(cause); });
}

void ComputerPlayer::cancel() {
    job_.cancel();
    pause_.stop();
}

void ComputerPlayer::leave() {
    cancel();
    if (std::exchange(engine_started_, false)) {
        // Not in the slot, because it must run even if the screen closes.
        context_.jobs.start(EndEngineRequest::type_name, json::encode(EndEngineRequest{}), {});
    }
}

void ComputerPlayer::begin(const Match& match) {
    cancel();
    began_ = context_.host.uptime();
    move_budget_ = match.move_budget();
}

void ComputerPlayer::search(const Match& match, bool first_try) {
    job_.start(
        ComputerMoveRequest{encode_match(match)},
        [this, &match](const FoundMove& reply) {
            const Move move = parse_uci(match.position(), reply.move).value();
            answer(
                reply.resigns ? listener_.on_resignation : [this, move] { listener_.on_move(move); },
                std::chrono::milliseconds(reply.pause_ms));
        },
        [this, &match, first_try](const std::string& cause) {
            if (first_try) {
                context_.effects.notify(
                    context_.text.tr("The computer could not find a move, and will try again: {0}", cause));
            }
            pause_.start(retry_delay, [this, &match] { search(match, false); });
        });
}

void ComputerPlayer::ask_engine(const Match& match, const OutsideEngine& engine) {
    const auto fail_with = [this](EngineFailure failure) {
        answer([this, failure] { listener_.on_engine_failure(failure); });
    };
    const auto command = EngineRegistry(context_.store, context_.host.programs()).command_of(engine.name);
    if (!command) {
        fail_with(EngineFailure::NotPicked);
        return;
    }
    engine_started_ = true;
    job_.start(
        EngineMoveRequest{*command, encode_match(match)},
        [this, &match, fail_with](const EngineReply& reply) {
            if (reply.failure != EngineFailure::None) {
                fail_with(reply.failure);
            } else if (const auto move = parse_uci(match.position(), reply.move)) {
                answer([this, found = *move] { listener_.on_move(found); });
            } else {
                fail_with(EngineFailure::MovedIllegally);
            }
        },
        [fail_with](const std::string& /*cause*/) { fail_with(EngineFailure::Crashed); });
}

void ComputerPlayer::answer(ui::Handler deliver, std::chrono::milliseconds pause) {
    const Uptime due = began_ + std::min(pause, move_budget_.value_or(pause));
    pause_.start(std::max(due - context_.host.uptime(), Uptime{}), std::move(deliver));
}

}  // namespace parlor::chess
