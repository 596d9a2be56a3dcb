#pragma once

#include <QSemaphore>
#include <QThread>

#include "synth/mixer.hpp"

namespace parlor::qt {

/// Plays a mixer through the system's default output, on a thread of its own, once it is started.
/// Without a device it waits for one, and it follows the default when that changes.
class Speaker : public QThread {
public:
    /// `mixer` must outlive the speaker.
    Speaker(synth::Mixer& mixer, int sample_rate_hz) : mixer_(mixer), sample_rate_hz_(sample_rate_hz) {}
    ~Speaker() override;

private:
    void run() override;

    synth::Mixer& mixer_;
    int sample_rate_hz_;
    QSemaphore stop_;
};

/// Keeps Qt 6.8 from trying each graphics driver's video decoder, and from saying so on standard error. Call
/// it before there are other threads.
void skip_video_support();

}  // namespace parlor::qt
