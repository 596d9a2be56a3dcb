#pragma once

// Has the rules and the engine confirm what lessons, drills and courses say. Each function gives the faults
// that it finds.

#include <string>
#include <vector>

#include "chess/learn/endgames/drill.hpp"
#include "chess/learn/lessons/lesson.hpp"
#include "chess/learn/openings/course.hpp"

namespace parlor::chess::tools {

using Faults = std::vector<std::string>;

/// Plays every step in every way that it accepts, and tries every wrong move.
Faults faults_in(const learn::Lesson& lesson);
Faults faults_in(const learn::Drill& drill);
Faults faults_in(const learn::Course& course);

}  // namespace parlor::chess::tools
