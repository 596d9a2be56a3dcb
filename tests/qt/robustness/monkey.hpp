#pragma once

#include <filesystem>
#include <string>

#include <QAnimationDriver>

#include "qt/robustness/player.hpp"

namespace parlor::testing {

/// Sends the application random input. Animations run on the monkey's clock, so it never waits for them.
///
/// It opens only the files in `home`, writes none, and has no outside engines to choose from.
class Monkey : public QObject {
public:
    Monkey(WindowDriver& app, const std::filesystem::path& home, std::uint64_t seed);

    /// One tap, drag, key, resize or move of a game. Returns what it was.
    std::string act();
    /// Presses Escape until the launcher shows, and says whether it did.
    bool escape_to_launcher();
    /// Lets every animation end, and frees what has been let go of.
    void rest();

    /// The type of the view of the page on screen, and of the dialog over it.
    std::string screen() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    class Clock : public QAnimationDriver {
    public:
        void pass(int milliseconds);
        qint64 elapsed() const override { return elapsed_ms_; }

    protected:
        void start() override;

    private:
        qint64 elapsed_ms_ = 0;
    };

    std::string give_input();
    std::string tap_a_control();
    std::string press_a_key();
    std::string use_two_fingers();
    std::string play();
    QPoint any_point();
    Pointer any_pointer();

    void pass_time(int milliseconds);

    WindowDriver& app_;
    Random random_;
    Clock clock_;
    bool frame_due_ = false;
};

}  // namespace parlor::testing
