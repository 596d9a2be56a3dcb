#include "chess/learn/material.hpp"

#include <algorithm>
#include <array>

#include "base/fetched_files.hpp"

namespace parlor::chess::learn {
namespace {

enum File { Lessons, Drills, Courses, Puzzles };

std::array<std::string_view, 4> files() {
#ifdef PARLOR_FETCHES_MATERIAL
    return {fetched_text("lessons.txt"), fetched_text("drills.txt"), fetched_text("courses.txt"),
            fetched_text("puzzles.csv")};
#else
    using namespace std::string_view_literals;
    return {
#include "lessons.txt.inc"
        ,
#include "drills.txt.inc"
        ,
#include "courses.txt.inc"
        ,
#include "puzzles.csv.inc"
    };
#endif
}

}  // namespace

bool is_material_at_hand() {
    return std::ranges::none_of(files(), &std::string_view::empty);
}

const std::vector<Lesson>& built_in_lessons() {
    static const std::vector<Lesson> lessons = read_lessons(files()[Lessons]).value();
    return lessons;
}

const std::vector<Drill>& built_in_drills() {
    static const std::vector<Drill> drills = read_drills(files()[Drills]).value();
    return drills;
}

const std::vector<Course>& built_in_courses() {
    static const std::vector<Course> courses = read_courses(files()[Courses]).value();
    return courses;
}

std::string_view built_in_puzzle_table() {
    return files()[Puzzles];
}

}  // namespace parlor::chess::learn
