#include "platform/audio/speaker.hpp"

#include <algorithm>
#include <cmath>
#include <memory>
#include <vector>

#include <QAudioSink>
#include <QMediaDevices>
#include <QTimer>

namespace parlor {
namespace {

/// Short enough for a cue to feel immediate, and long enough to ride out a busy processor.
constexpr std::chrono::microseconds buffer_time = std::chrono::milliseconds(80);
/// The period of the timer in Qt's PulseAudio sink, so that one waking of the thread serves both.
constexpr std::chrono::milliseconds top_up_interval(20);
constexpr std::chrono::seconds device_check_interval(1);

/// Keeps the default device's buffer full. It lives on the speaker's thread.
class Output {
public:
    Output(synth::Mixer& mixer, int sample_rate_hz) : mixer_(mixer) {
        format_.setSampleRate(sample_rate_hz);
        format_.setChannelCount(2);
        format_.setSampleFormat(QAudioFormat::Int16);
        top_up_.setTimerType(Qt::PreciseTimer);
        QObject::connect(&top_up_, &QTimer::timeout, [this] { top_up(); });
        // Polled, because Qt signals neither every change of default nor every failure.
        QObject::connect(&device_check_, &QTimer::timeout, [this] { follow_device(); });
        device_check_.start(device_check_interval);
        follow_device();
    }

private:
    void follow_device() {
        const QAudioDevice device = QMediaDevices::defaultAudioOutput();
        if (stream_ != nullptr && device.id() == device_id_ && sink_->state() != QAudio::StoppedState) {
            return;
        }
        top_up_.stop();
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
        if (stream_ != nullptr) {
            top_up_.start(top_up_interval);
        }
    }

    void top_up() {
        if (sink_->state() == QAudio::StoppedState) {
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
        std::ranges::transform(mixed_, samples_.begin(),
                               [](float sample) { return static_cast<qint16>(std::lrint(sample * 32767)); });
        const auto bytes = std::as_bytes(std::span(samples_));
        stream_->write(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes));
    }

    synth::Mixer& mixer_;
    QAudioFormat format_;
    QByteArray device_id_;
    std::unique_ptr<QAudioSink> sink_;
    QIODevice* stream_ = nullptr;
    std::vector<float> mixed_;
    std::vector<qint16> samples_;
    QTimer top_up_;
    QTimer device_check_;
};

}  // namespace

Speaker::~Speaker() {
    quit();
    wait();
}

void Speaker::run() {
    Output output(mixer_, sample_rate_hz_);
    exec();
}

}  // namespace parlor
