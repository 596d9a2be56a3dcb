"""Runs scripts/check-layers on small made-up trees."""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

CHECKER = Path(__file__).resolve().parents[2] / "scripts/check-layers"


def include(header: str) -> str:
    return f'#include "{header}"'


def check(files: dict[str, str]) -> "subprocess.CompletedProcess[str]":
    with tempfile.TemporaryDirectory() as root:
        Path(root, "src").mkdir()
        for name, text in files.items():
            Path(root, name).parent.mkdir(parents=True, exist_ok=True)
            Path(root, name).write_text(text, encoding="utf-8")
        return subprocess.run([sys.executable, CHECKER, root], capture_output=True, text=True, check=False)


class CheckLayers(unittest.TestCase):
    def assert_accepts(self, files: dict[str, str]) -> None:
        result = check(files)
        self.assertEqual((result.returncode, result.stdout, result.stderr), (0, "", ""))

    def assert_refuses(self, reason: str, files: dict[str, list[str]]) -> None:
        """Each line of each file is reported once, with its place and `reason`."""
        result = check({name: "\n".join(lines) for name, lines in files.items()})
        self.assertEqual(result.returncode, 1, result.stderr)
        reports = [report.split(": ", 1) for report in result.stdout.splitlines()]
        places = [f"{name}:{line + 1}" for name, lines in files.items() for line in range(len(lines))]
        self.assertCountEqual([place for place, _ in reports], places)
        for _, message in reports:
            self.assertIn(reason, message)

    def test_keeps_posix_in_one_folder(self) -> None:
        self.assert_refuses(
            "belong in", {"frontends/qt/a.cpp": ["#include <unistd.h>", "#include <sys/mman.h>"]}
        )

    def test_accepts_portable_headers_and_includes_that_point_down(self) -> None:
        self.assert_accepts(
            {
                "src/base/a.hpp": "#include <atomic>\n#include <mutex>\n#include <fmt/format.h>",
                "src/chess/engine/strong/a.cpp": include("chess/rules/a.hpp") + "\n" + include("book.inc"),
                "src/chess/saves/a.cpp": include("chess/play/a.hpp") + "\n" + include("store/a.hpp"),
                "src/chess/screens/game/a.cpp": include("screens/a.hpp"),
                "src/app/a.cpp": include("chess/screens/a.hpp") + "\n" + include("wordmonger/screens/a.hpp"),
                "frontends/native/a.cpp": "#include <queue>\nstd::random_device device;",
                "frontends/native/posix/a.cpp": "#include <unistd.h>",
                "frontends/qt/a.cpp": "#include <QObject>\n" + include("native/a.hpp"),
                "frontends/cli/a.cpp": include("native/a.hpp") + "\n" + include("app/a.hpp"),
                "frontends/cli/CMakeLists.txt": "parlor_library(a PUBLIC Threads::Threads)",
            }
        )

    def test_refuses_headers_that_a_browser_lacks(self) -> None:
        headers = ["QObject", "sqlite3.h", "emscripten.h", "unistd.h", "sys/mman.h", "thread", "future"]
        headers += ["condition_variable", "stop_token", "filesystem", "fstream", "fmt/os.h", "unheard_of.h"]
        self.assert_refuses(
            "neither a portable header",
            {
                "src/base/a.hpp": [f"#include <{header}>" for header in headers],
                "src/base/b.cpp": [include("unistd.h"), "  #  include<thread>"],
            },
        )

    def test_refuses_includes_that_leave_the_layers(self) -> None:
        headers = ["native/a.hpp", "qt/a.hpp", "../chess/rules/a.hpp", "base/../chess/rules/a.hpp"]
        self.assert_refuses("nor a path from src/", {"src/store/a.cpp": [include(h) for h in headers]})

    def test_refuses_includes_that_point_up(self) -> None:
        self.assert_refuses(
            "is above",
            {
                "src/base/a.hpp": [include("text/a.hpp")],
                "src/chess/rules/a.hpp": [include("chess/engine/a.hpp"), include("host/a.hpp")],
                "src/chess/engine/strong/a.hpp": [include("chess/coach/a.hpp")],
                "src/wordmonger/saves/a.hpp": [include("wordmonger/screens/a.hpp"), include("screens/a.hpp")],
                "src/wordmonger/screens/game/a.hpp": [include("app/a.hpp")],
                "src/screens/a.hpp": [include("app/a.hpp")],
            },
        )

    def test_refuses_one_game_in_the_other(self) -> None:
        self.assert_refuses(
            "never include each other",
            {
                "src/chess/screens/a.cpp": [include("wordmonger/rules/a.hpp")],
                "src/wordmonger/play/a.cpp": [include("chess/rules/a.hpp")],
            },
        )

    def test_refuses_a_game_in_a_shared_folder(self) -> None:
        shared = ["base", "host", "text", "synth", "store", "screens"]
        self.assert_refuses(
            "knows no game", {f"src/{s}/a.cpp": [include("chess/rules/a.hpp")] for s in shared}
        )

    def test_refuses_front_ends_that_include_each_other(self) -> None:
        self.assert_refuses(
            "does not depend on",
            {
                "frontends/native/storage/a.cpp": [include("qt/a.hpp"), include("cli/a.hpp")],
                "frontends/cli/a.cpp": [include("qt/a.hpp")],
                "frontends/web/a.cpp": [include("native/a.hpp")],
            },
        )
        self.assert_refuses("write its path", {"frontends/native/a.cpp": [include("../qt/a.hpp")]})

    def test_refuses_qt_in_other_front_ends(self) -> None:
        lines = ["#include <QString>", "#include <QtCore/qstring.h>"]
        self.assert_refuses(
            "only frontends/qt", {"frontends/native/a.cpp": lines, "frontends/cli/a.cpp": lines}
        )

    def test_refuses_code_in_an_unknown_folder(self) -> None:
        names = ["src/a.cpp", "src/kit/a.cpp", "src/chess/a.cpp", "src/chess/ui/a.cpp", "frontends/gtk/a.cpp"]
        self.assert_refuses("its folder is not one of", {name: ["int a;"] for name in names})

    def test_refuses_the_system_clock(self) -> None:
        lines = ["system_clock::now();", "using Clock = std::chrono::system_clock;", "time(nullptr);"]
        lines += ["std::time(out);", "f(1'000, system_clock::now(), 2'000);", "f('\"', ::time(0), '\"');"]
        self.assert_refuses("reads the system's clock", {"src/chess/engine/a.cpp": lines})

    def test_allows_the_steady_clock_only_in_the_chess_engine(self) -> None:
        line = "auto start = std::chrono::steady_clock::now();"
        self.assert_accepts({"src/chess/engine/strong/a.cpp": line})
        self.assert_refuses("only for timing searches", {"src/chess/play/a.cpp": [line]})

    def test_refuses_entropy(self) -> None:
        self.assert_refuses("source of chance", {"src/base/a.cpp": ["std::random_device a;", "std::rand();"]})

    def test_refuses_threads_and_files_that_another_header_brought_in(self) -> None:
        self.assert_refuses("needs threads", {"src/app/a.cpp": ["std::jthread a;", "std::async(f);"]})
        self.assert_refuses("needs an operating system", {"src/app/a.cpp": ['std::getenv("HOME");']})

    def test_refuses_native_libraries_in_portable_targets(self) -> None:
        targets = ["Threads::Threads", "Qt6::Core", "SQLite::SQLite3", "parlor_native_threads"]
        self.assert_refuses("must not link", {"src/base/CMakeLists.txt": [f"f(a {t})" for t in targets]})

    def test_ignores_comments_strings_and_similar_names(self) -> None:
        code = """
            // #include <thread>
            /* system_clock::now()
            #include <unistd.h> */
            auto a = "random_device", b = R"x(a "quoted" getenv)x";
            std::chrono::system_clock::time_point c = clock.time(0) + cap_time(0) + operand(1);
            Duration time() const;
        """
        self.assert_accepts(
            {
                "src/base/a.cpp": code,
                "src/base/CMakeLists.txt": "# no Threads::Threads",
                "frontends/qt/A.qml": "Text { text: view.title }  // no qsTr",
            }
        )

    def test_refuses_translation_in_qml(self) -> None:
        lines = ['text: qsTr("a")', 'text: qsTrId("a")', 'text: "a://b" + qsTranslate("a", "b")']
        self.assert_refuses("must not call", {"frontends/qt/kit/A.qml": lines})

    def test_refuses_qml_in_portable_code(self) -> None:
        self.assert_refuses("belongs in frontends/qt", {"src/app/A.qml": ["Item {}"]})


if __name__ == "__main__":
    unittest.main()
