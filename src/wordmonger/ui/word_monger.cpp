#include "wordmonger/ui/word_monger.hpp"

#include "wordmonger/sound/cue_table.hpp"

namespace parlor::wordmonger {

WordMonger::WordMonger(const Services& services) : services_(services) {
    for (const PlayMode* mode : std::initializer_list<PlayMode*>{&classic_, &daily_, &relaxed_}) {
        connect(mode, &PlayMode::opened, this, &WordMonger::attend);
    }
}

void WordMonger::attend(Run* run) {
    connect(run, &Run::lessonChanged, this, [this, run] {
        if (run->lesson() == Run::NoLesson) {
            services_.settings.setTutorial(false);
        }
    });
    connect(run, &Run::happened, this, [this, run](const Happenings& happenings) {
        if (run->hurried()) {
            return;
        }
        for (const auto& [cue, delay_ms, semitones] : cues_for(happenings)) {
            services_.sound.play(recipe(cue), std::chrono::milliseconds(delay_ms), semitones);
        }
    });
    connect(&services_.lifecycle, &Lifecycle::interrupted, run, &Run::pause);
}

}  // namespace parlor::wordmonger
