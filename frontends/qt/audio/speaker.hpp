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

}  // namespace parlor::qt
