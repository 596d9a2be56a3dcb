#pragma once

#include "screens/screen_stack.hpp"
#include "support/fake_host.hpp"

namespace parlor::testing {

/// All that a screen's context refers to, with no application around it.
struct Services {
    FakeHost host;
    storage::Store store;
    ui::Settings settings{store};
    text::Translator text;
    ui::Timers timers{host};
    ui::Jobs jobs{host};
    ui::FileRequests file_requests;
    ui::Saving saving{host, store};
    ui::Effects effects{timers};
    ui::ScreenStack stack{text};
    ui::Context context{host, store, settings, text, timers, jobs, file_requests, saving, effects, stack};
};

}  // namespace parlor::testing
