#pragma once

#include <string>
#include <utility>

#include "store/store.hpp"

namespace parlor::ui {

/// An option that is on or off: its name in the store, and its default.
struct Switch {
    const char* name;
    bool usual;
};

/// An option from 0 to 100.
struct Percentage {
    const char* name;
    int usual;
};

inline constexpr Switch reduced_motion{"reduced-motion", false};
inline constexpr Switch full_screen{"full-screen", false};
inline constexpr Switch vibration{"vibration", true};
inline constexpr Percentage music_volume{"music-volume", 60};
inline constexpr Percentage effects_volume{"effects-volume", 80};

/// The player's options. Each is saved as it changes, and one that cannot be read has its default.
class Settings {
public:
    /// Unless it is empty, `launch_language` hides the stored language until the player chooses one.
    explicit Settings(storage::Store& store, std::string launch_language = {})
        : store_(store), launch_language_(std::move(launch_language)) {}

    bool get(Switch option) const;
    void set(Switch option, bool on) { set_text(option.name, on ? "on" : "off"); }

    int get(Percentage option) const;
    void set(Percentage option, int percent);

    /// The name last entered for a score; empty until there is one.
    std::string nickname() const { return text("nickname"); }
    void set_nickname(const std::string& name) { set_text("nickname", name); }

    /// The code of one of `text::languages`, or empty to follow the system.
    std::string language() const;
    void set_language(const std::string& code);

    /// An option of a game's own; empty until it is set.
    std::string text(const char* name) const;
    void set_text(const char* name, const std::string& value);

private:
    storage::Store& store_;
    std::string launch_language_;
};

}  // namespace parlor::ui
