#pragma once

#include <array>

#include <QObject>
#include <QtQml/qqmlregistration.h>

#include "store/store.hpp"

namespace parlor {

/// The languages that Parlor speaks.
inline constexpr std::array language_codes{"en", "es", "fr"};

bool is_language_code(const QString& code);

/// The player's options. Each is saved as it changes, and one that cannot be read has its default.
class Settings : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made by the application")
    Q_PROPERTY(bool reducedMotion READ reducedMotion WRITE setReducedMotion NOTIFY changed)
    Q_PROPERTY(bool fullScreen READ fullScreen WRITE setFullScreen NOTIFY changed)
    Q_PROPERTY(int musicVolume READ musicVolume WRITE setMusicVolume NOTIFY changed)
    Q_PROPERTY(int effectsVolume READ effectsVolume WRITE setEffectsVolume NOTIFY changed)
    Q_PROPERTY(QString nickname READ nickname WRITE setNickname NOTIFY changed)
    Q_PROPERTY(bool tutorial READ tutorial WRITE setTutorial NOTIFY changed)
    Q_PROPERTY(bool metalBoard READ metalBoard WRITE setMetalBoard NOTIFY changed)
    Q_PROPERTY(bool faceToFace READ faceToFace WRITE setFaceToFace NOTIFY changed)
    Q_PROPERTY(QString language READ language WRITE setLanguage NOTIFY changed)

public:
    /// Unless it is empty, `launch_language` hides the stored language until the player chooses one.
    explicit Settings(storage::Store& store, QString launch_language = {})
        : store_(store), launch_language_(std::move(launch_language)) {}

    bool reducedMotion() const { return flag("reduced-motion", false); }
    void setReducedMotion(bool on) { setFlag("reduced-motion", on); }

    bool fullScreen() const { return flag("full-screen", false); }
    void setFullScreen(bool on) { setFlag("full-screen", on); }

    /// Volumes are percentages, and are kept within 0 to 100.
    int musicVolume() const { return percentage("music-volume", 60); }
    void setMusicVolume(int percent) { setPercentage("music-volume", percent); }

    int effectsVolume() const { return percentage("effects-volume", 80); }
    void setEffectsVolume(int percent) { setPercentage("effects-volume", percent); }

    /// The name last entered for a score; empty until there is one.
    QString nickname() const { return text("nickname"); }
    void setNickname(const QString& name) { setText("nickname", name); }

    /// Whether WordMonger's next new run teaches the game.
    bool tutorial() const { return flag("tutorial", true); }
    void setTutorial(bool on) { setFlag("tutorial", on); }

    /// Whether chess is played on the metal board rather than the wooden one.
    bool metalBoard() const { return flag("metal-board", false); }
    void setMetalBoard(bool on) { setFlag("metal-board", on); }

    /// Whether two chess players sit opposite each other.
    bool faceToFace() const { return flag("face-to-face", false); }
    void setFaceToFace(bool on) { setFlag("face-to-face", on); }

    /// One of `language_codes`, or empty to follow the system.
    QString language() const;
    void setLanguage(const QString& code);

signals:
    void changed();

private:
    QString text(const char* name) const;
    void setText(const char* name, const QString& value);
    bool flag(const char* name, bool fallback) const;
    void setFlag(const char* name, bool on);
    int percentage(const char* name, int fallback) const;
    void setPercentage(const char* name, int percent);

    storage::Store& store_;
    QString launch_language_;
};

}  // namespace parlor
