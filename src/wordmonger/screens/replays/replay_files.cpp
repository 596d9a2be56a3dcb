#include "wordmonger/screens/replays/replay_files.hpp"

#include <istream>

#include <fmt/format.h>

#include "wordmonger/lexicon/letters.hpp"
#include "wordmonger/play/replays/replay_file.hpp"

namespace parlor::wordmonger {
namespace {

constexpr std::string_view replay_suffix = "wmreplay";
constexpr std::size_t sniffed_bytes = 256;

/// A replay is a JSON object with its members in alphabetical order, so the name of its format comes only
/// after all its commands. PGN can open with a brace too, for a comment.
bool starts_like_replay(std::string_view start) {
    constexpr std::string_view spaces_and_byte_order_mark = " \t\r\n\xEF\xBB\xBF";
    const auto has = [start](std::string_view part) { return start.find(part) != std::string_view::npos; };
    const std::size_t first = start.find_first_not_of(spaces_and_byte_order_mark);
    return first != std::string_view::npos && start[first] == '{' &&
           ((has(R"("checksum")") && has(R"("commands")")) || has(R"("parlor-wordmonger-replay")"));
}

FileKind replay_file_kind(const ui::Screen& screen, std::string title) {
    return {std::move(title), screen.tr("replays"), std::string(replay_suffix)};
}

}  // namespace

bool looks_like_replay(const File& file, const FileReader& files) {
    if (to_lower_case(file.name).ends_with(fmt::format(".{}", replay_suffix))) {
        return true;
    }
    std::string start(sniffed_bytes, '\0');
    const auto stream = files.open(file);
    start.resize(static_cast<std::size_t>(stream->read(start.data(), std::ssize(start)).gcount()));
    return starts_like_replay(start);
}

void pick_replay_file(ui::Screen& screen, std::function<void(const File&)> on_picked) {
    screen.pick_file(replay_file_kind(screen, screen.tr("choose a file")), std::move(on_picked));
}

void export_replay(ui::Screen& screen, const Replay& replay) {
    screen.export_file(replay_file_kind(screen, screen.tr("save the replay")),
                       fmt::format("wordmonger-{}-{}.{}", name(replay.mode), replay.points, replay_suffix),
                       encode_replay(replay));
}

}  // namespace parlor::wordmonger
