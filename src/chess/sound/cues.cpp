#include "chess/sound/cues.hpp"

#include "synth/instruments.hpp"

namespace parlor::chess {

synth::Recipe recipe(Cue cue) {
    using namespace synth::instruments;
    // Each is a name, a step in milliseconds, a level in decibels, and its layers.
    // clang-format off
    switch (cue) {
        case Cue::SelectPiece:
            return {"select_piece", 20, -8, {{&wood, "F4? C5"}, {&air, "A4>E5:2", -12}}};
        case Cue::SelectDestination:
            // The rim touches, the base follows, and the board answers.
            return {"select_destination", 14, -7, {{&wood, "F#4? C4!"}, {&wood, "- D3", -6}}};
        case Cue::Capture:
            return {"capture", 30, -7, {{&wood, "B4! F5:2? A3:4!"}, {&kick, "-:3 E5", -7},
                                         {&wood, "-:6 E5:2? D5? E5?", -9, 0.4F}}};
        case Cue::Illegal:
            return {"illegal", 50, -13, {{&reed, "F3+B2:2 - F3>E3+B2>Bb2:3"}, {&wood, "C3:3 C3", -4}}};
        case Cue::Castle:
            return {"castle", 60, -5, {{&wood, "C4:4 G3!"}, {&air, "- A3>E4:3", -6}, {&brass, "-:4 C4+G4:4", -12}}};
        case Cue::JailClosing:
            return {"jail_closing", 40, -12, {{&iron, "A5? G5? A5? F5? G5:2?", -10, 0.3F}, {&iron, "-:6 D3+A3:10"},
                                              {&wood, "-:6 A2", -2}}};
        case Cue::Hint:
            return {"hint", 90, -12, {{&bell, "A5? E6:3", 0, 0.2F}, {&vibes, "D5+A5:3", -8, -0.2F}}};
        case Cue::Undo:
            return {"undo", 45, -15, {{&harp, "A5? G5? E5 D5 A4:2"}, {&air, "E5>E4:4", -8}}};
        case Cue::LowTime:
            return {"low_time", 125, -5, {{&wood, "G5 D5 G5 D5"}, {&bell, "B5:2 B5", -10}}};
        case Cue::Start:
            return {"start", 90, -12, {{&brass, "G3 G3 C4:2 G4:6"}, {&brass, "-:4 C4+E4:6", -7, 0.3F},
                                       {&timpani, "G2? G2? C3:2 C3", -5, -0.2F}}};
        case Cue::CheckGood:
            return {"check_good", 80, -12, {{&brass, "G4 B4+D5:3"}, {&iron, "- G6", -14, 0.3F}}};
        case Cue::CheckBad:
            return {"check_bad", 95, -14, {{&brass, "C4+F4 B3+F4:4"}, {&timpani, "- B2", -3}}};
        case Cue::CheckmateGood:
            return {"checkmate_good", 100, -13, {{&brass, "G4+B4+D5:2 G4+C5+E5:7"}, {&timpani, "G2:2 C3!", 2},
                                                 {&cymbal, "-:2 x:6", -7}}};
        case Cue::CheckmateBad:
            return {"checkmate_bad", 130, -13, {{&brass, "G3+B3+F4:2 G3+C4+Eb4:6"}, {&timpani, "G2:2 C2!", 2},
                                                {&iron, "-:2 C3:8", -3}}};
        case Cue::CrowningGood:
            return {"crowning_good", 55, -12, {{&harp, "C4 E4 G4 C5 E5 G5", 0, -0.25F},
                                               {&bell, "-:6 C6+G6:2 E6:4", -2, 0.25F}, {&brass, "-:6 E4+C5:7", -9}}};
        case Cue::CrowningBad:
            return {"crowning_bad", 70, -15, {{&harp, "C3 Eb3 G3 C4 Eb4 F#4", 0, -0.25F},
                                              {&bell, "-:6 G4+Eb5:4", -2, 0.25F}, {&brass, "-:6 C3+G3:6", -7}}};
        case Cue::Win:
            return {"win", 105, -12, {{&brass, "C5 C5 C5 G4:2 C5 D5:2 B4 E5+G5:8"},
                                      {&brass, "E4+G4:3 C4+E4:3 D4+G4:3 C4+G4:8", -6, -0.3F},
                                      {&timpani, "C3:6 G2 G2 G2 C3!", -4}, {&cymbal, "-:9 x:8", -10, 0.3F}}};
        case Cue::Loss:
            return {"loss", 170, -10, {{&brass, "G4:2 F4 Eb4 D4:2 C4:6"},
                                       {&brass, "C3+Eb4:2 F3+Ab3:2 G3+B3:2 C3+Eb3:6", -6, -0.3F},
                                       {&timpani, "-:6 C2", -3}}};
        case Cue::Draw:
            return {"draw", 150, -10, {{&brass, "G4 C5 A4:2 G4:6"}, {&brass, "C4+E4:2 C4+F4:2 C4+D4:6", -6, -0.3F},
                                       {&harp, "-:4 G2 D3 G3 D4:3", -4, 0.3F}}};
        case Cue::ReviewReady:
            return {"review_ready", 85, -13, {{&harp, "F4 A4 C5 F5:3", 0, -0.2F}, {&vibes, "-:3 A4+F5:4", -6, 0.2F}}};
        case Cue::Solved:
            return {"solved", 75, -13, {{&bell, "D5 F#5 A5 D6:4", 0, 0.2F}, {&harp, "D4:3 A4+D5:4", -4, -0.2F}}};
        case Cue::Missed:
            return {"missed", 130, -13, {{&vibes, "E4 C#4:3"}, {&harp, "- A2:3", -4}}};
    }
    // clang-format on
    return {};
}

}  // namespace parlor::chess
