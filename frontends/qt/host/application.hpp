#pragma once

#include <deque>
#include <functional>
#include <memory>

#include <QObject>
#include <QQmlEngine>

#include "app/app.hpp"
#include "app/sound_player.hpp"
#include "qt/host/launch_options.hpp"
#include "synth/mixer.hpp"

class QQuickWindow;

namespace parlor::qt {

class AppLink;
class QtHost;

/// Joins the application to the desktop and to a window. It needs a `QGuiApplication`.
class Application : public QObject {
    Q_OBJECT

public:
    static constexpr int sample_rate_hz = 48000;

    using MakeHost = std::function<std::unique_ptr<QtHost>(const QString& data_folder, AppLink& link)>;

    /// Without `make_host`, the host is a plain `QtHost`.
    explicit Application(const LaunchOptions& options, const MakeHost& make_host = {});
    /// Saves whatever is open, and waits until that is written.
    ~Application() override;

    QQuickWindow& window() const { return *window_; }
    /// It is silent until a `Speaker` plays it.
    synth::Mixer& mixer() { return mixer_; }

    /// An action that comes while another's update is being drawn waits for its turn.
    void dispatch(const Action& action);

signals:
    /// An update has been drawn.
    void updated(const parlor::ui::Update& update);
    /// The player has closed the window, and nothing stands in the way.
    void finished();

private:
    void play(const std::vector<ui::AnyView>& effects);

    synth::Mixer mixer_{sample_rate_hz};
    SoundPlayer sounds_{mixer_};
    QQmlEngine engine_;
    AppLink& link_;
    std::unique_ptr<QtHost> host_;
    std::unique_ptr<App> app_;
    std::unique_ptr<QQuickWindow> window_;
    std::deque<Action> waiting_;
    bool busy_ = true;
};

}  // namespace parlor::qt
