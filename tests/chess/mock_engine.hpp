#pragma once

#include <string>

#include "native/engines/uci_engine.hpp"

namespace parlor::chess::test {

/// A UCI engine in the shell, which runs `on_go` for each "go". There, `$line` is that line, and
/// `$position` and `$option` are the last "position" and "setoption" lines.
inline EngineSpec mock_engine(const std::string& on_go) {
    return {.command = {"sh", "-c", R"(while read -r line; do case $line in
        uci) printf 'id name Mock 1\r\noption name Skill Level type spin\n\nuciok\r\n';;
        isready) echo readyok;;
        setoption*) option=$line;;
        position*) position=$line;;
        go*) )" + on_go + ";; esac; done"}};
}

}  // namespace parlor::chess::test
