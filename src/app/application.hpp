#pragma once

#include <QQmlApplicationEngine>

#include "app/launch_options.hpp"
#include "chess/ui/chess_game.hpp"
#include "platform/language.hpp"
#include "platform/lifecycle.hpp"
#include "platform/save_queue.hpp"
#include "platform/services.hpp"
#include "platform/settings.hpp"
#include "wordmonger/ui/word_monger.hpp"

class QQuickWindow;

namespace parlor {

/// Builds the services and the games, and shows them in a window. It needs a `QGuiApplication`.
/// Members go in reverse order, so the games save before the queue writes for the last time.
class Application {
public:
    explicit Application(const LaunchOptions& options);

    /// Null if the interface could not be loaded; Qt has then said why.
    QQuickWindow* window() const;

    Sound& sound() { return sound_; }

private:
    void follow_language();
    Services services_for(std::uint64_t game_number);

    std::uint64_t seed_;
    QDateTime fixed_time_;
    SaveQueue saves_;
    Settings settings_;
    Language language_{settings_};
    Lifecycle lifecycle_;
    Sound sound_{settings_};
    wordmonger::WordMonger word_monger_;
    chess::ChessGame chess_;
    QQmlApplicationEngine engine_;
};

}  // namespace parlor
