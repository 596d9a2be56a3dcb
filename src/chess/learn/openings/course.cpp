#include "chess/learn/openings/course.hpp"

#include <array>

#include "chess/notation/text.hpp"

namespace parlor::chess::learn {
namespace {

using namespace std::string_view_literals;

Game line_in(const Entry& entry, Color side) {
    Game line;
    for (const std::string_view item : entry.items()) {
        if (!item.ends_with('.')) {
            line.play(entry.move(line.position(), item));
        }
    }
    entry.expect(!line.moves().empty() && line.position().side_to_move() != side,
                 "it must end with the learner's move");
    return line;
}

/// The argument is such as "3. Bc4" or "3... Bc5", and names a move of the last line.
void add_idea(const Entry& entry, Course& course) {
    const auto items = split_words(entry.argument);
    entry.expect(items.size() == 2 && !course.lines.empty(), "it needs a line above it, a number and a move");
    const Game& line = course.lines.back();
    const std::size_t number = parse_integer<std::size_t>(items[0].substr(0, items[0].find('.'))).value_or(0);
    const std::size_t ply = 2 * (number - 1) + (items[0].ends_with("...") ? 1 : 0);
    entry.expect(
        ply < line.moves().size() && entry.move(line.positions()[ply], items[1]) == line.moves()[ply],
        "the line above has no such move");
    entry.expect(course.ideas.emplace(line.positions()[ply + 1].key(), entry.words()).second,
                 "that move is explained already");
}

}  // namespace

Result<std::vector<Course>> read_courses(std::string_view script) {
    std::vector<Course> courses;
    const auto take = [&](const Entry& entry) {
        if (entry.key == "course") {
            courses.push_back({.id = entry.value.en});
            return;
        }
        entry.expect(!courses.empty(), "it belongs to a course");
        Course& course = courses.back();
        if (entry.key == "title" || entry.key == "say") {
            (entry.key == "title" ? course.title : course.about) = entry.words();
        } else if (entry.key == "side") {
            course.side = static_cast<Color>(entry.named(entry.value.en, std::array{"white"sv, "black"sv}));
        } else if (entry.key == "line") {
            course.lines.push_back(line_in(entry, course.side));
        } else {
            entry.expect(entry.key == "why", "a course has no such thing");
            add_idea(entry, course);
        }
    };
    return read_script(script, take).map([&] { return std::move(courses); });
}

}  // namespace parlor::chess::learn
