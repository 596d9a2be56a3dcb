#pragma once

// What a front end is told, besides the screens' own views.

#include <optional>
#include <string>
#include <vector>

#include "screens/any_view.hpp"

namespace parlor::ui {

/// The accent colour.
PARLOR_ENUM(Scheme, Rose, Amber)

/// A page or a dialog on the stack. Its view comes apart, in a `ScreenView` with the same key.
struct Layer {
    int key = 0;
    std::string title;
    /// Whether it is drawn: the topmost page and the topmost dialog are.
    bool shown = false;
    /// Whether it takes input.
    bool top = false;

    PARLOR_FIELDS(Layer, key, title, shown, top)
};

struct WindowView {
    bool full_screen = false;
    bool reduced_motion = false;
    Scheme scheme = Scheme::Rose;
    /// The name of every page's way back.
    std::string back_label;
    /// A mark that stays in sight while nothing is being saved; otherwise empty.
    std::string saving_mark;
    std::vector<Layer> pages;
    std::vector<Layer> dialogs;
    /// For the `Launch` that follows a reload.
    std::string bookmark;

    PARLOR_FIELDS(WindowView, full_screen, reduced_motion, scheme, back_label, saving_mark, pages, dialogs,
                  bookmark)
};

struct ScreenView {
    int key = 0;
    AnyView content;

    PARLOR_FIELDS(ScreenView, key, content)
};

/// For a screen reader to say.
struct Speech {
    std::string text;

    PARLOR_FIELDS(Speech, text)
};

/// A message that is shown over everything for `milliseconds`, or until it is touched. It replaces the one
/// before, so an empty one takes that down.
struct Notice {
    std::string text;
    int milliseconds = 0;

    PARLOR_FIELDS(Notice, text, milliseconds)
};

/// For the screen with this key to play.
struct Animation {
    int screen = 0;
    AnyView effect;

    PARLOR_FIELDS(Animation, screen, effect)
};

/// A sound effect, by the name of its recipe.
struct Cue {
    std::string name;
    int semitones = 0;

    PARLOR_FIELDS(Cue, name, semitones)
};

/// Pieces are `synth::Piece`s, and -1 is none.
struct Music {
    int piece = -1;
    /// What follows a piece that does not loop.
    int then = -1;

    PARLOR_FIELDS(Music, piece, then)
};

/// In percent.
struct Volumes {
    int music = 0;
    int effects = 0;

    PARLOR_FIELDS(Volumes, music, effects)
};

struct Vibration {
    int milliseconds = 0;

    PARLOR_FIELDS(Vibration, milliseconds)
};

struct Quit {
    PARLOR_FIELDS(Quit)
};

/// What only a browser is asked for: to show its prompt to install, to load the version that waits, to fetch
/// again what it could not, or to take the player's data over from another tab.
PARLOR_ENUM(SiteCommand, Install, Restart, RetryDownload, TakeOver)

struct SiteRequest {
    SiteCommand command = SiteCommand::Install;

    PARLOR_FIELDS(SiteRequest, command)
};

/// What a front end must do after an action: draw the views that changed, then play the effects in order.
struct Update {
    std::vector<ScreenView> screens;
    std::optional<WindowView> window;
    std::vector<AnyView> effects;

    PARLOR_FIELDS(Update, screens, window, effects)
};

}  // namespace parlor::ui
