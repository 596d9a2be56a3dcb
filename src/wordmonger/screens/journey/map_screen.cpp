// The journey's map: a road through the five places, with a stop for each board.

#include <algorithm>

#include "screens/screen_stack.hpp"
#include "wordmonger/screens/journey/board_text.hpp"
#include "wordmonger/screens/routes.hpp"

namespace parlor::wordmonger {
namespace {

/// Where a place's boards lie on wordmonger/road.svg, across and down.
constexpr std::array<std::array<int, 2>, boards_per_place> stop_places{{{235, 215},
                                                                        {325, 232},
                                                                        {300, 322},
                                                                        {200, 318},
                                                                        {100, 322},
                                                                        {70, 420},
                                                                        {165, 424},
                                                                        {262, 420},
                                                                        {325, 505},
                                                                        {230, 540},
                                                                        {135, 522},
                                                                        {62, 566}}};

constexpr double road_height = 640;

/// Beyond the five places, the map keeps only the latest stretches.
constexpr int endless_stretches_shown = 2;

class MapScreen : public ui::Screen {
public:
    explicit MapScreen(WordMongerModule& game) : Screen(game.context()), game_(game) {}

    std::string title() const override { return tr("journey"); }

    synth::Piece music() const override { return music_of(place_of(current_board())); }

    ui::AnyView render(ui::Controls& controls) override {
        const JourneyLog log = game_.records().journey();
        const int stars = log.total_stars();
        const int current = current_board();
        const bool resumes = game_.records().in_progress(Mode::Journey).has_value();
        JourneyMapView view{
            .stars = context().text.number(stars),
            .spoken_stars = trn("{0} star", "{0} stars", stars),
            .play = controls.button(
                {.key = "playNext",
                 .label = resumes ? tr("resume board {0}", current) : tr("play board {0}", current),
                 .primary = true,
                 .focused = true},
                [this, current, resumes] {
                    if (resumes) {
                        open_saved_run(game_, game_.records(), Mode::Journey);
                    } else {
                        open_board_brief(game_, current);
                    }
                })};
        const int last_open = log.last_open();
        for (int first = 1; first <= std::max(planned_boards, last_open); first += boards_per_place) {
            if (first < planned_boards || first + endless_stretches_shown * boards_per_place > last_open) {
                if (const int place = current - first; place >= 0 && place < boards_per_place) {
                    view.current_depth = static_cast<double>(view.stretches.size()) +
                                         stop_places.at(static_cast<std::size_t>(place))[1] / road_height;
                }
                view.stretches.push_back(stretch(controls, first, last_open, current));
            }
        }
        return view;
    }

private:
    int current_board() const {
        const auto& saved = game_.records().in_progress(Mode::Journey);
        return saved ? saved->level : game_.records().journey().last_open();
    }

    MapStretch stretch(ui::Controls& controls, int first, int last_open, int current) {
        const text::Translator& text = context().text;
        const JourneyLog log = game_.records().journey();
        MapStretch view{
            .key = first, .scene = scene_art(place_of(first)), .name = place_name(place_of(first), text)};
        int all_stars = 0;
        int board = first;
        for (const auto& [across, down] : stop_places) {
            const int stars = std::min(log.stars(board), most_stars);
            StarRow row = star_row(stars, text);
            const ui::Control control{.key = "board" + std::to_string(board),
                                      .label = text.number(board),
                                      .spoken = tr("board {0}", board) + ", " +
                                                (board <= last_open ? row.spoken : tr("not open yet")),
                                      .enabled = board <= last_open};
            view.stops.push_back({controls.button(control, [this, board] { open_board_brief(game_, board); }),
                                  across, down, board == current,
                                  board < last_open ? std::move(row.stars) : std::vector<std::string>()});
            all_stars += stars;
            ++board;
        }
        view.status = first <= last_open ? tr("{0} of {1} stars", all_stars, most_stars * boards_per_place)
                                         : tr("opens after board {0}", first - 1);
        return view;
    }

    WordMongerModule& game_;
};

}  // namespace

void open_journey(WordMongerModule& game) {
    game.context().stack.open<MapScreen>(game);
}

}  // namespace parlor::wordmonger
