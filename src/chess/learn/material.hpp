#pragma once

#include <string_view>
#include <vector>

#include "chess/learn/endgames/drill.hpp"
#include "chess/learn/lessons/lesson.hpp"
#include "chess/learn/openings/course.hpp"

// What is in assets/learn. The desktop has it inside the program, and the browser fetches it.

namespace parlor::chess::learn {

/// Asks for whatever has not come yet. Nothing below may be called until it is true.
bool is_material_at_hand();

/// In the order in which they are taught.
const std::vector<Lesson>& built_in_lessons();
const std::vector<Drill>& built_in_drills();
const std::vector<Course>& built_in_courses();
/// With its header.
std::string_view built_in_puzzle_table();

}  // namespace parlor::chess::learn
