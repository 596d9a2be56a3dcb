#include "synth/jukebox.hpp"

#include <utility>

#include "synth/score_reader.hpp"

namespace parlor::synth {
namespace {

constexpr float fade_in_s = 0.6F;
constexpr float fade_out_s = 0.9F;
/// The fade-out when both decks are busy and a third piece is waiting.
constexpr float hurried_fade_s = 0.08F;
// Each note's timing and force vary at random, so that the repeats of a loop differ.
constexpr double longest_lag_s = 0.009;
constexpr double force_spread = 0.16;

bool is_loop(std::optional<Piece> piece) {
    return piece && loops(*piece);
}

/// The programme once its first piece has ended.
Programme sequel(Programme programme) {
    return is_loop(programme.piece) ? programme : Programme{.piece = programme.then};
}

}  // namespace

void Jukebox::Deck::clear() {
    ensemble.clear();
    programme = {};
    time_s = 0;
    next_note = 0;
    fade = {};
}

Jukebox::Jukebox(int sample_rate)
    : block_s_(block_frames / static_cast<float>(sample_rate)),
      current_{.ensemble = Ensemble(sample_rate)},
      outgoing_{.ensemble = Ensemble(sample_rate)} {
    for (int index = 0; index < piece_count; ++index) {
        // This cannot fail: the scores are constants, and a test parses each one.
        scores_[index] = read_score(score_text(static_cast<Piece>(index))).value();
    }
}

void Jukebox::request(Programme programme) {
    if (is_loop(programme.piece) && programme.piece == current_.programme.piece) {
        waiting_.reset();
    } else {
        waiting_ = programme;
    }
}

void Jukebox::add_to(Bus& bus) {
    if (waiting_ && outgoing_.silent()) {
        change_decks();
    }
    play(current_, 1, fade_in_s, bus);
    play(outgoing_, 0, waiting_ ? hurried_fade_s : fade_out_s, bus);
    if (outgoing_.fade.to == 0) {
        outgoing_.clear();
    }
}

void Jukebox::skip() {
    const Programme next = sequel(waiting_.value_or(current_.programme));
    waiting_ = is_loop(next.piece) ? std::optional(next) : std::nullopt;
    current_.clear();
    outgoing_.clear();
}

bool Jukebox::silent() const {
    return !waiting_ && current_.silent() && outgoing_.silent();
}

void Jukebox::change_decks() {
    std::swap(current_, outgoing_);
    current_.clear();
    current_.programme = *std::exchange(waiting_, std::nullopt);
    // A fanfare must not lose its first note to a fade.
    if (!is_loop(current_.programme.piece)) {
        current_.fade = {1, 1};
    }
}

void Jukebox::start_due_notes(Deck& deck) {
    const Score& score = scores_[static_cast<int>(*deck.programme.piece)];
    while (deck.next_note < score.notes.size() &&
           score.notes[deck.next_note].start_s + deck.lag_s <= deck.time_s) {
        Note note = score.notes[deck.next_note++];
        note.force *= static_cast<float>(1 + force_spread * (touch_.unit() - 0.5));
        deck.lag_s = longest_lag_s * touch_.unit();
        deck.ensemble.start(note);
    }
    deck.time_s += block_s_;
    // Only the place in the score is rewound, so the last notes ring on into the repeat.
    if (deck.time_s >= score.length_s) {
        deck.time_s -= score.length_s;
        deck.next_note = 0;
        deck.programme = sequel(deck.programme);
    }
}

void Jukebox::play(Deck& deck, float target, float fade_s, Bus& bus) {
    if (deck.silent()) {
        return;
    }
    if (deck.programme.piece) {
        start_due_notes(deck);
    }
    Bus sound;
    deck.ensemble.add_to(sound);
    deck.fade.approach(target, block_s_ / fade_s);
    bus.add(sound, deck.fade);
}

}  // namespace parlor::synth
