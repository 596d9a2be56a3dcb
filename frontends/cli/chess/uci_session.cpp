#include "cli/chess/uci_session.hpp"

#include <utility>
#include <vector>

#include "base/line_reader.hpp"
#include "base/version.hpp"
#include "chess/notation/text.hpp"
#include "cli/chess/position_command.hpp"
#include "cli/chess/uci_jobs.hpp"

namespace parlor::chess {

void UciSession::run(std::istream& in) {
    in.tie(nullptr);  // reading would flush an output that the search's thread is writing
    for (LineReader lines(in); !quitting_;) {
        const auto line = lines.next();
        if (!line) {
            break;
        }
        if (!*line) {
            report({line->error().message + ", and was ignored"});
            continue;
        }
        // Unknown words before a command are skipped, as UCI asks.
        const std::vector<std::string_view> words = split_words(**line);
        for (Words rest = words; !rest.empty() && !obey(rest.front(), rest.subspan(1));) {
            rest = rest.subspan(1);
        }
    }
    // Scripts pipe in "go perft" and "quit" together, and half a count is of no use to them.
    if (quitting_ && !counting_) {
        thread_.stop();
    }
    thread_.finish();
}

bool UciSession::obey(std::string_view command, Words arguments) {
    if (command == "uci") {
        identify();
    } else if (command == "isready") {
        if (thread_.is_idle()) {
            prepare_engine();
        }
        out_.write("readyok");
    } else if (command == "setoption") {
        if (const auto set = set_option(options_, arguments); !set) {
            report(set.error());
        }
    } else if (command == "ucinewgame") {
        game_ = Game();
        new_game_ = true;
    } else if (command == "position") {
        set_position(arguments);
    } else if (command == "go") {
        go(arguments);
    } else if (command == "stop") {
        thread_.stop();
    } else if (command == "ponderhit") {
        if (std::exchange(pondering_, false)) {
            thread_.release(time_after_ponderhit_);
        }
    } else if (command == "quit") {
        quitting_ = true;
    } else {
        return command == "debug" || command == "register";
    }
    return true;
}

void UciSession::identify() {
    out_.write(fmt::format("id name Parlor {}", version()));
    out_.write("id author the Parlor project");
    for (const std::string& line : describe_options()) {
        out_.write(line);
    }
    out_.write("uciok");
}

void UciSession::set_position(Words arguments) {
    auto game = parse_position_command(arguments, options_.chess960 ? Variant::Chess960 : Variant::Standard);
    if (game) {
        game_ = std::move(*game);
    } else {
        // A move for the previous position would look like an answer for this one.
        game_.reset();
        report(game.error());
    }
}

void UciSession::go(Words arguments) {
    thread_.finish();
    if (!game_) {
        report({"there is no position: the last one was refused"});
        out_.write(no_best_move);
        return;
    }
    GoCommand command = parse_go_command(arguments, game_->position());
    for (const Error& problem : command.problems) {
        report(problem);
    }
    counting_ = command.perft_depth.has_value();
    if (command.perft_depth) {
        thread_.start(perft_job(game_->position(), *command.perft_depth, out_), false);
    } else if (command.predict) {
        thread_.start(predict_job(request_for(*game_), options_.elo, out_), false);
    } else if (!command.refused) {
        start_search(std::move(command));
    }
}

void UciSession::start_search(GoCommand command) {
    const bool held = command.infinite || command.ponder;
    pondering_ = command.ponder && !command.infinite;
    UciOptions options = options_;
    if (options.analysing || command.mate_moves) {
        options.level = Level::Master;
        options.limit_strength = options.own_book = false;
    }
    const bool is_master = options.level == Level::Master && !options.limit_strength;
    const bool level_caps_time = !options.full_time && !(is_master && command.has_limit());
    SearchLimits& limits = command.limits;
    if (held) {
        if (level_caps_time) {
            limits.cap_time(caps(options.level).time);
        }
        time_after_ponderhit_ = std::exchange(limits.time, std::nullopt);
    }
    limits.level_caps_time = !held && level_caps_time;
    limits.lines = options_.lines;
    limits.use_book = limits.use_book && options.own_book;
    SearchRequest request =
        request_for(*game_, std::move(limits), options_.seed != 0 ? options_.seed : entropy_.next());
    prepare_engine();
    thread_.start(search_job(options, engine_, std::move(request), command.mate_moves, out_), held);
}

/// No search may be running.
void UciSession::prepare_engine() {
    const strong::Resources wanted{options_.hash_megabytes, options_.threads};
    if (wanted != resources_) {
        try {
            engine_ = strong::Engine(wanted, system_workers());
            resources_ = wanted;
        } catch (const std::bad_alloc&) {
            report({fmt::format("there is not enough memory for Hash {} and Threads {}",
                                wanted.hash_megabytes, wanted.threads)});
            options_.hash_megabytes = resources_.hash_megabytes;
            options_.threads = resources_.threads;
        }
    }
    if (std::exchange(new_game_, false)) {
        engine_.clear();
    }
}

void UciSession::report(const Error& error) {
    out_.write("info string " + error.message);
}

}  // namespace parlor::chess
