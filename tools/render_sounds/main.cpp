// Writes every piece and cue to a folder as WAV files, and prints their levels.

#include <cmath>
#include <cstdint>
#include <cstdio>
#include <exception>
#include <filesystem>
#include <fstream>
#include <stdexcept>
#include <string>
#include <string_view>

#include <fmt/format.h>

#include "base/exit_status.hpp"
#include "chess/sound/cues.hpp"
#include "synth/control_cues.hpp"
#include "synth/offline.hpp"
#include "wordmonger/sound/cues.hpp"

namespace parlor::synth {
namespace {

constexpr int sample_rate = 48000;

void put(std::string& bytes, std::uint64_t value, int width) {
    for (int index = 0; index < width; ++index) {
        bytes.push_back(static_cast<char>(value >> (8 * index)));
    }
}

/// 16-bit stereo PCM.
std::string wav_bytes(const Samples& samples) {
    constexpr std::uint64_t frame_bytes = 4;
    std::string bytes = "RIFF";
    put(bytes, 36 + 2 * samples.size(), 4);
    bytes += "WAVEfmt ";
    put(bytes, 16, 4);  // the size of this chunk
    put(bytes, 1, 2);   // PCM
    put(bytes, 2, 2);   // channels
    put(bytes, sample_rate, 4);
    put(bytes, sample_rate * frame_bytes, 4);
    put(bytes, frame_bytes, 2);
    put(bytes, 16, 2);  // bits a sample
    bytes += "data";
    put(bytes, 2 * samples.size(), 4);
    for (const float sample : samples) {
        put(bytes, std::lround(sample * INT16_MAX), 2);
    }
    return bytes;
}

void save(const std::filesystem::path& folder, const std::string& name, const Result<Samples>& samples) {
    if (!samples) {
        throw std::runtime_error(fmt::format("{}: {}", name, samples.error().message));
    }
    const auto path = folder / (name + ".wav");
    std::ofstream file(path, std::ios::binary);
    if (!(file << wav_bytes(*samples) << std::flush)) {
        throw std::runtime_error(fmt::format("cannot write {}", path.string()));
    }
    const Levels levels = measure(*samples, sample_rate);
    fmt::print("{:28} {:7.1f} {:7.1f} {:7.1f} {:7.1f}\n", name,
               static_cast<double>(samples->size()) / 2 / sample_rate, levels.peak_db, levels.mean_db,
               levels.loudest_db);
}

template <class Cue>
void save_cues(const std::filesystem::path& folder, std::string_view group, int count) {
    for (int index = 0; index < count; ++index) {
        const Recipe cue = recipe(static_cast<Cue>(index));
        save(folder, fmt::format("{}-{}", group, cue.name), render_cue(cue, sample_rate));
    }
}

void save_all(const std::filesystem::path& folder) {
    std::filesystem::create_directories(folder);
    fmt::print("{:28} {:>7} {:>7} {:>7} {:>7}\n", "sound", "seconds", "peak", "mean", "loudest");
    for (int index = 0; index < piece_count; ++index) {
        const auto piece = static_cast<Piece>(index);
        save(folder, fmt::format("music-{}", name(piece)), render_piece(piece, sample_rate));
    }
    save_cues<ControlCue>(folder, "control", control_cue_count);
    save_cues<wordmonger::Cue>(folder, "wordmonger", wordmonger::cue_count);
    save_cues<chess::Cue>(folder, "chess", chess::cue_count);
}

}  // namespace
}  // namespace parlor::synth

int main(int argc, char** argv) {
    if (argc != 2 || argv[1][0] == '-') {
        std::fputs("usage: render_sounds FOLDER\n", stderr);
        return parlor::exit_bad_usage;
    }
    try {
        parlor::synth::save_all(argv[1]);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "render_sounds: %s\n", error.what());
        return parlor::exit_bad_input;
    }
    return parlor::exit_success;
}
