#pragma once

#include <string>
#include <vector>

#include "screens/block_views.hpp"

namespace parlor::wordmonger {

/// Three stars, side by side.
struct StarRow {
    /// The picture of each.
    std::vector<std::string> stars;
    /// What each needs; empty if that is not shown.
    std::vector<std::string> captions;
    std::string spoken;

    PARLOR_FIELDS(StarRow, stars, captions, spoken)
};

/// A board's goal, while it is played.
struct GoalCard {
    std::string goal;
    /// How far it has come, or the words that are still wanted.
    std::string detail;
    StarRow stars;

    PARLOR_FIELDS(GoalCard, goal, detail, stars)
};

/// A board on the map.
struct MapStop {
    /// Not enabled until the board is open.
    ui::Control control;
    /// Its middle, on a stretch of road that is 390 wide and 640 high.
    int across = 0;
    int down = 0;
    /// The one to play next.
    bool current = false;
    /// A picture for each star, once the board has been won.
    std::vector<std::string> stars;

    PARLOR_FIELDS(MapStop, control, across, down, current, stars)
};

/// One place's stretch of the road.
struct MapStretch {
    /// Its first board.
    int key = 0;
    std::string scene;
    std::string name;
    std::string status;
    std::vector<MapStop> stops;

    PARLOR_FIELDS(MapStretch, key, scene, name, status, stops)
};

struct JourneyMapView {
    std::string stars;
    std::string spoken_stars;
    std::vector<MapStretch> stretches;
    /// How many stretches down the current board lies, with a fraction for its place in its own.
    double current_depth = 0;
    ui::Control play;

    PARLOR_FIELDS(JourneyMapView, stars, spoken_stars, stretches, current_depth, play)
};

}  // namespace parlor::wordmonger
