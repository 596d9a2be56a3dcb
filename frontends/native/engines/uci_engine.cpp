#include "native/engines/uci_engine.hpp"

#include <algorithm>

#include <fmt/ranges.h>

#include "chess/notation/fen.hpp"
#include "chess/notation/text.hpp"
#include "chess/notation/uci_move.hpp"

namespace parlor::chess {
namespace {

constexpr std::chrono::milliseconds stop_check_interval{20};
/// Stands in for the score of a mate, beyond any material advantage.
constexpr int reported_mate_centipawns = 30'000;

std::string move_words(std::string_view keyword, const std::vector<Move>& moves, Variant variant) {
    std::string words = moves.empty() ? "" : fmt::format(" {}", keyword);
    for (const Move move : moves) {
        words += " " + to_uci(move, variant);
    }
    return words;
}

std::string position_line(const Game& game) {
    const Position& start = game.start();
    // Engines differ on which rook "K" means in Chess960, and all know the rooks by their files.
    const FenStyle style = start.variant() == Variant::Chess960 ? FenStyle::Shredder : FenStyle::XFen;
    return "position " + (start == Position::initial() ? "startpos" : "fen " + to_fen(start, style)) +
           move_words("moves", game.moves(), start.variant());
}

std::string go_line(const SearchLimits& limits, Variant variant) {
    std::string line = "go";
    if (limits.depth) {
        line += fmt::format(" depth {}", *limits.depth);
    }
    if (limits.nodes) {
        line += fmt::format(" nodes {}", *limits.nodes);
    }
    if (limits.time) {
        line += fmt::format(" movetime {}", limits.time->count());
    }
    return line + move_words("searchmoves", limits.root_moves, variant);
}

std::optional<Score> score_in(std::span<const std::string_view> info) {
    const auto keyword = std::ranges::find(info, "score");
    if (info.end() - keyword < 3 || info[1] == "string") {
        return std::nullopt;
    }
    const auto number = parse_integer<int>(keyword[2]);
    if (number && keyword[1] == "mate") {
        return Score{*number > 0 ? reported_mate_centipawns : -reported_mate_centipawns, number};
    }
    return number && keyword[1] == "cp" ? std::optional(Score{.centipawns = *number}) : std::nullopt;
}

std::optional<SearchResult> line_in(std::span<const std::string_view> info, Position position) {
    const auto number_after = [&](std::string_view keyword, int usual) {
        const auto found = std::ranges::find(info, keyword);
        return info.end() - found < 2 ? usual : parse_integer<int>(found[1]).value_or(usual);
    };
    const auto score = score_in(info);
    if (!score ||
        std::ranges::any_of(info, [](std::string_view word) { return word.ends_with("erbound"); })) {
        return std::nullopt;
    }
    SearchResult found{.score = *score,
                       .depth = number_after("depth", 0),
                       .elapsed = std::chrono::milliseconds(number_after("time", 0)),
                       .rank = number_after("multipv", 1)};
    for (auto word = std::ranges::find(info, "pv"); word != info.end() && ++word != info.end();) {
        const auto move = parse_uci(position, *word);
        if (!move) {
            break;
        }
        found.line.push_back(*move);
        position = position.play(*move);
    }
    return found.line.empty() ? std::nullopt : std::optional(std::move(found));
}

}  // namespace

UciEngine::UciEngine(std::unique_ptr<ChildProcess> process, const EngineSpec& spec,
                     const std::atomic<bool>* stop)
    : process_(std::move(process)), name_(spec.command.front()), patience_(spec.patience), stop_(stop) {}

Result<UciEngine, EngineFault> UciEngine::start(const EngineSpec& spec, const std::atomic<bool>* stop) {
    auto process = ChildProcess::start(spec.command, "quit");
    if (!process) {
        return refuse(EngineFault{EngineFault::Kind::CannotStart, process.error().message});
    }
    UciEngine engine(std::move(*process), spec, stop);
    auto ready = engine.introduce();
    for (auto option = spec.options.begin(); ready && option != spec.options.end(); ++option) {
        ready = engine.set_option(option->first, option->second);
    }
    if (!ready) {
        return refuse(ready.error());
    }
    return engine;
}

Result<void, EngineFault> UciEngine::new_game(Variant variant) {
    if (std::exchange(variant_, variant) != variant) {
        if (auto set = set_option("UCI_Chess960", variant == Variant::Chess960 ? "true" : "false"); !set) {
            return set;
        }
    }
    return ask("ucinewgame\nisready", "readyok");
}

Result<EngineMove, EngineFault> UciEngine::search(const Game& game, const SearchLimits& limits,
                                                  const DepthCallback& on_line) {
    if (limits.lines > 1 && has_option("MultiPV")) {
        if (const auto set = set_option("MultiPV", std::to_string(limits.lines)); !set) {
            return refuse(set.error());
        }
    }
    std::optional<Score> score;
    std::string best;
    const auto listen = [&](Words words) {
        if (words.front() == "bestmove" && words.size() > 1) {
            best = words[1];
        } else if (const auto reported = score_in(words)) {
            score = reported;
            if (const auto line = on_line ? line_in(words, game.position()) : std::nullopt) {
                on_line(*line);
            }
        }
    };
    const std::string lines = position_line(game) + "\n" + go_line(limits, game.start().variant());
    if (const auto answered =
            ask(lines, "bestmove", limits.time.value_or(std::chrono::milliseconds()), listen);
        !answered) {
        return refuse(answered.error());
    }
    const auto move = parse_uci(game.position(), best);
    if (!move) {
        return fault(EngineFault::Kind::IllegalMove, "gave a bad move: " + move.error().message);
    }
    return EngineMove{*move, score};
}

Result<void, EngineFault> UciEngine::introduce() {
    return ask("uci", "uciok", {}, [this](Words words) {
        if (words.size() < 3 || words[1] != "name") {
            return;
        }
        if (words.front() == "id") {
            name_ = fmt::format("{}", fmt::join(words.subspan(2), " "));
        } else if (words.front() == "option") {
            const auto first = words.begin() + 2;
            option_names_.push_back(
                fmt::format("{}", fmt::join(first, std::find(first, words.end(), "type"), " ")));
        }
    });
}

bool UciEngine::has_option(std::string_view option) const {
    return std::ranges::any_of(option_names_,
                               [&](const std::string& name) { return equal_ignoring_case(name, option); });
}

// Engines ignore an option that they lack, and a misspelt one would quietly spoil a whole match.
Result<void, EngineFault> UciEngine::set_option(const std::string& option, const std::string& value) {
    const auto known = std::ranges::find_if(option_names_, [&](const std::string& name) {
        return std::ranges::equal(name, option, {}, to_lower, to_lower);
    });
    if (known == option_names_.end()) {
        return fault(EngineFault::Kind::UnknownOption, "has no option " + quote(option));
    }
    return ask(fmt::format("setoption name {} value {}\nisready", *known, value), "readyok");
}

Result<void, EngineFault> UciEngine::ask(const std::string& lines, std::string_view answer,
                                         std::chrono::milliseconds extra_time, const Listener& listen) {
    using Clock = ChildProcess::Deadline::clock;
    const auto allowed = patience_ + extra_time;
    const auto deadline = Clock::now() + allowed;
    // A failed write needs no handling: the reading below finds the engine gone or out of time.
    static_cast<void>(process_->write_line(lines, deadline));
    while (Clock::now() < deadline) {
        if (stop_ != nullptr && *stop_) {
            return fault(EngineFault::Kind::Cancelled, "was cancelled");
        }
        const auto line = process_->read_line(std::min(deadline, Clock::now() + stop_check_interval));
        if (!line && line.error() == ChildProcess::Failure::Closed) {
            return fault(EngineFault::Kind::Crashed, fmt::format("ended before it sent '{}'", answer));
        }
        const auto words = line ? split_words(*line) : std::vector<std::string_view>();
        if (words.empty()) {
            continue;
        }
        if (listen) {
            listen(words);
        }
        if (words.front() == answer) {
            return {};
        }
    }
    return fault(EngineFault::Kind::TimedOut,
                 fmt::format("sent no '{}' within {} ms", answer, allowed.count()));
}

tl::unexpected<EngineFault> UciEngine::fault(EngineFault::Kind kind, std::string_view what) const {
    return refuse(EngineFault{kind, fmt::format("{} {}", name_, what)});
}

}  // namespace parlor::chess
