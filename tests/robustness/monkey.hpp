#pragma once

#include <map>
#include <string>

#include <QAnimationDriver>

#include "robustness/player.hpp"

namespace parlor::testing {

/// Sends the application random input. Animations run on the monkey's clock, so it never waits for them.
///
/// It keeps file dialogs inside `home`, and never lets an outside engine be chosen.
class Monkey : public QObject {
public:
    Monkey(AppDriver& app, QString home, std::uint64_t seed);

    /// One tap, drag, key, resize or move of a game. Returns what it was.
    std::string act();
    /// Presses Escape until the launcher shows, and says whether it did.
    bool escape_to_launcher();
    /// Lets every animation end, and frees what has been let go of.
    void rest();

    /// The QML type of the page on screen, and of the dialog over it.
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
    void keep_files_at_home() const;
    QQuickItem* page() const;
    QObject* dialog() const;

    AppDriver& app_;
    QString home_;
    Random random_;
    Clock clock_;
    QQuickItem* navigator_;
    bool frame_due_ = false;
};

}  // namespace parlor::testing
