#pragma once

#include <functional>

#include <QDateTime>

#include "base/random.hpp"
#include "platform/lifecycle.hpp"
#include "platform/settings.hpp"
#include "platform/sound.hpp"
#include "store/store.hpp"

namespace parlor {

/// What the application lends to each game. All of it outlives the game.
struct Services {
    storage::Store& store;
    Settings& settings;
    Lifecycle& lifecycle;
    Sound& sound;
    /// Gives each new game its seed; `--seed` makes the sequence repeat.
    Random seeds;
    std::function<QDateTime()> now = [] { return QDateTime::currentDateTime(); };
};

}  // namespace parlor
