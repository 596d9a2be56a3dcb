#include "qt/audio/speaker.hpp"

#include <algorithm>
#include <cmath>
#include <memory>
#include <vector>

#include <QAudioSink>
#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QLoggingCategory>
#include <QMediaDevices>

namespace parlor::qt {
namespace {

/// Short enough for a cue to feel immediate, and long enough to ride out a busy processor.
constexpr std::chrono::microseconds buffer_time = std::chrono::milliseconds(80);
/// Waking this thread and the sound library's costs more than the mixing, so it is done as seldom as is safe.
constexpr std::chrono::milliseconds top_up_interval(30);
constexpr std::chrono::seconds device_check_interval(1);

/// Rounds without `std::lrint`, which is a call for each sample.
qint16 whole_sample(float sample) {
    return static_cast<qint16>(sample * 32767 + std::copysign(0.5F, sample));
}

/// Keeps the default device's buffer full. It lives on the speaker's thread.
class Output {
public:
    Output(synth::Mixer& mixer, int sample_rate_hz) : mixer_(mixer) {
        format_.setSampleRate(sample_rate_hz);
        format_.setChannelCount(2);
        format_.setSampleFormat(QAudioFormat::Int16);
    }

    bool playing() const { return stream_ != nullptr && sink_->state() != QAudio::StoppedState; }

    /// Must be polled, because Qt signals neither every change of default nor every failure.
    void follow_device() {
        const QAudioDevice device = QMediaDevices::defaultAudioOutput();
        if (playing() && device.id() == device_id_) {
            return;
        }
        stream_ = nullptr;
        sink_.reset();
        // Cues that nobody could hear must not all sound when a device arrives.
        mixer_.stop_cues();
        if (device.isNull()) {
            return;
        }
        device_id_ = device.id();
        sink_ = std::make_unique<QAudioSink>(device, format_);
        sink_->setBufferSize(format_.bytesForDuration(buffer_time.count()));
        stream_ = sink_->start();
    }

    void top_up() {
        if (!playing()) {
            return;
        }
        const qsizetype room = std::min(sink_->bytesFree(), sink_->bufferSize());
        mixed_.resize(
            2 * static_cast<std::size_t>(std::max(0, format_.framesForBytes(static_cast<qint32>(room)))));
        if (mixed_.empty()) {
            return;
        }
        mixer_.render(mixed_);
        samples_.resize(mixed_.size());
        std::ranges::transform(mixed_, samples_.begin(), [](float sample) { return whole_sample(sample); });
        const auto bytes = std::as_bytes(std::span(samples_));
        stream_->write(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes));
    }

private:
    synth::Mixer& mixer_;
    QAudioFormat format_;
    QByteArray device_id_;
    std::unique_ptr<QAudioSink> sink_;
    QIODevice* stream_ = nullptr;
    std::vector<float> mixed_;
    std::vector<qint16> samples_;
};

}  // namespace

void skip_video_support() {
    constexpr const char* empty_list = ",";
    qputenv("QT_FFMPEG_DECODING_HW_DEVICE_TYPES", empty_list);
    qputenv("QT_FFMPEG_ENCODING_HW_DEVICE_TYPES", empty_list);
    QLoggingCategory::setFilterRules("qt.multimedia.ffmpeg.info=false");
}

Speaker::~Speaker() {
    stop_.release();
    wait();
}

// An event loop would also wake for a timer in Qt's sink that has nothing to do.
void Speaker::run() {
    Output output(mixer_, sample_rate_hz_);
    QDeadlineTimer device_check(0);
    do {
        if (device_check.hasExpired()) {
            QCoreApplication::processEvents();
            output.follow_device();
            device_check.setRemainingTime(device_check_interval);
        }
        output.top_up();
    } while (!stop_.try_acquire_for(output.playing() ? top_up_interval : device_check_interval));
}

}  // namespace parlor::qt
