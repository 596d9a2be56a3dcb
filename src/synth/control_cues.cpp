#include "synth/control_cues.hpp"

#include "synth/instruments.hpp"

namespace parlor::synth {

Recipe recipe(ControlCue cue) {
    using namespace instruments;
    switch (cue) {
        case ControlCue::Button:
            return {"button", 25, -8, {{&wood, "D5"}, {&marimba, "- G5?", -6}}};
        case ControlCue::ScrollClick:
            return {"scroll_click", 10, -8, {{&wood, "A5"}, {&shaker, "x", -14}}};
    }
    return {};
}

}  // namespace parlor::synth
