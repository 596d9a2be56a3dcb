#include "wordmonger/ui/run.hpp"

#include <algorithm>

#include "wordmonger/play/hint.hpp"
#include "wordmonger/rules/bird.hpp"

namespace parlor::wordmonger {
namespace {

constexpr int checkpoint_interval_ticks = 3 * ticks_per_second;
/// While nothing on the board moves, the ticks are run in batches, since waking for each costs more than it
/// does.
constexpr int ticks_a_waking_at_rest = 10;
static_assert(ticks_a_waking_at_rest < most_catch_up_ticks);

template <class Wanted, class Range>
const Wanted* first_of(const Range& events) {
    const auto found =
        std::ranges::find_if(events, [](const auto& event) { return std::holds_alternative<Wanted>(event); });
    return found == events.end() ? nullptr : &std::get<Wanted>(*found);
}

TileModel::Motion motion_of(const Events& events) {
    if (first_of<RocketFired>(events) != nullptr) {
        return TileModel::Fly;
    }
    return first_of<Slid>(events) == nullptr && !events.empty() ? TileModel::Fall : TileModel::Slide;
}

Run::Ending ending_of(LevelEnd reason) {
    switch (reason) {
        case LevelEnd::NoWords:
            return Run::NoWords;
        case LevelEnd::RushOver:
            return Run::RushOver;
        case LevelEnd::Chosen:
            return Run::Chosen;
        case LevelEnd::Cleared:
            break;
    }
    return Run::Cleared;
}

}  // namespace

Run::Run(Session session, std::optional<Playhead> playhead)
    : session_(std::move(session)), playhead_(std::move(playhead)) {
    ticker_.setTimerType(Qt::PreciseTimer);
    connect(&ticker_, &QTimer::timeout, this, &Run::pass_time);
    publish(TileModel::Fall);
}

Run::~Run() {
    if (phase_ == Playing) {
        emit checkpoint();
    }
}

void Run::play() {
    if (phase_ == Paused || phase_ == BetweenLevels) {
        enter(Playing);
        publish(TileModel::Fall);
    }
}

void Run::pause() {
    handle(Cancel{});
    if (phase_ == Playing) {
        enter(Paused);
    }
}

void Run::leaveTutorial() {
    session_.leave_tutorial();
    publish(TileModel::Slide);
}

void Run::askHint() {
    if (!takes_input() || session_.state().under_pressure()) {
        return;
    }
    hinted_ = best_hint(session_.state(), session_.lexicon());
    publish(TileModel::Slide);
    if (!hinted_) {
        emit events_.told(RunEvents::NoHint);
    }
}

void Run::endLevel() {
    if (takes_input()) {
        take(session_.play(EndLevel{}));
    }
}

void Run::handle(const Input& input) {
    if (takes_input() && at_rest()) {
        pass_time();
    }
    if (takes_input()) {
        take(session_.handle(input));
    }
}

QVariantList Run::gems() const {
    QVariantList gems;
    for (const Cell cell : all_cells) {
        if (const int multiplier = multipliers_[cell.index()]; multiplier > 1) {
            gems.append(QVariantMap{{"cell", point_of(cell)}, {"multiplier", multiplier}});
        }
    }
    return gems;
}

void Run::skip(int ticks) {
    if (phase_ == Playing && playhead_) {
        play_back(*playhead_, ticks);
    } else if (phase_ == Playing) {
        take(session_.advance(ticks));
    }
}

void Run::play_back(Playhead& playhead, int ticks) {
    const int until = session_.state().run.ticks + ticks;
    while (!playhead.finished(session_) && session_.state().run.ticks < until) {
        if (const Happenings happenings = playhead.step(session_); !happenings.events.empty()) {
            take(happenings);
        }
    }
    publish(TileModel::Slide);
    if (phase_ == Playing && playhead.finished(session_)) {
        enter(Over);
    }
}

bool Run::at_rest() const {
    return !watched() && !session_.view().busy() && bird_place_ < 0 && readouts_.bomb_seconds == 0 &&
           readouts_.rush_seconds == 0;
}

void Run::pass_time() {
    if (watched()) {
        // A stall only makes a replay late, so no time is made up.
        skip(speed_);
        return;
    }
    const std::chrono::nanoseconds elapsed(stopwatch_.nsecsElapsed());
    stopwatch_.start();
    take(session_.advance_by(elapsed));
}

void Run::take(const Happenings& happenings) {
    if (const auto* ended = first_of<LevelEnded>(happenings.events)) {
        last_level_ = Tally::of(ended->level, ended->figures);
        last_ending_ = ending_of(ended->reason);
        hinted_.reset();
        if (!session_.state().over && !watched()) {
            enter(BetweenLevels);
        }
    }
    for (const TimedCommand& given : happenings.commands) {
        hinted_ = hinted_ ? hint_after(*hinted_, given.command) : std::nullopt;
    }
    publish(motion_of(happenings.events));
    events_.report(happenings.events);
    emit happened(happenings);
    if (const auto* cleared = first_of<SelectionCleared>(happenings.gestures);
        cleared != nullptr && cleared->reason == ClearReason::TileChanged && phase_ == Playing) {
        emit events_.told(RunEvents::SelectionLost);
    }

    const int tick = session_.state().run.ticks;
    if (session_.state().over) {
        enter(Over);
    } else if (!happenings.commands.empty() || tick >= checkpoint_tick_ + checkpoint_interval_ticks) {
        checkpoint_tick_ = tick;
        emit checkpoint();
    }
}

void Run::publish(TileModel::Motion motion) {
    const auto update = [this](auto& shown, auto value, void (Run::*changed)()) {
        if (shown != value) {
            shown = std::move(value);
            emit(this->*changed)();
        }
    };
    const State& state = session_.state();
    const GestureView gesture = session_.view();
    // The next level is already dealt, but stays out of sight until the player is ready.
    const Board board = phase_ == BetweenLevels ? Board() : state.board;
    std::array<int, cell_count> multipliers{};
    for (const Cell cell : all_cells) {
        multipliers[cell.index()] = board.multiplier(cell);
    }
    tiles_.show(board, gesture, motion);
    update(multipliers_, multipliers, &Run::gemsChanged);
    update(tally_, Tally::of(state.level, state.run), &Run::tallyChanged);
    update(readouts_, Readouts::of(state), &Run::readoutsChanged);
    update(draft_, Draft::of(session_.current_word(), gesture), &Run::draftChanged);
    update(bird_place_, state.bird ? bird_position_thousandths(*state.bird) / 1000.0 : -1,
           &Run::birdPlaceChanged);
    update(hint_, hinted_ ? Hint::of(*hinted_) : Hint(), &Run::hintChanged);
    update(lesson_, watched() ? std::nullopt : session_.lesson(), &Run::lessonChanged);
    // Setting an interval starts the wait afresh.
    if (const int interval = (at_rest() ? ticks_a_waking_at_rest : 1) * 1000 / ticks_per_second;
        interval != ticker_.interval()) {
        ticker_.setInterval(interval);
    }
}

void Run::enter(Phase phase) {
    phase_ = phase;
    if (phase == Playing) {
        stopwatch_.start();
        ticker_.start();
    } else {
        ticker_.stop();
    }
    emit checkpoint();
    emit phaseChanged();
}

}  // namespace parlor::wordmonger
