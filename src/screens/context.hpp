#pragma once

#include <functional>

#include "host/action.hpp"
#include "host/host.hpp"
#include "screens/effects.hpp"
#include "screens/jobs.hpp"
#include "screens/saving.hpp"
#include "screens/settings.hpp"
#include "screens/timer.hpp"
#include "text/translator.hpp"

namespace parlor::ui {

class ScreenStack;

using FileRequests = Callbacks<std::function<void(const FileAnswer&)>>;

/// What the application lends to every screen. All of it outlives them.
struct Context {
    Host& host;
    storage::Store& store;
    Settings& settings;
    const text::Translator& text;
    Timers& timers;
    Jobs& jobs;
    FileRequests& file_requests;
    Saving& saving;
    Effects& effects;
    ScreenStack& stack;
};

}  // namespace parlor::ui
