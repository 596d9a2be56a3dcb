#pragma once

#include "chess/screens/analysis/analysis_jobs.hpp"
#include "chess/screens/analysis/analysis_views.hpp"
#include "chess/screens/board/draw_board.hpp"
#include "screens/controls.hpp"
#include "screens/jobs.hpp"

namespace parlor::chess::study {

inline constexpr ui::Switch live_evaluation{"live-evaluation", true};

/// Adds the options of the live evaluation: whether it runs, how many lines it has, and which engine finds
/// them.
void add_engine_options(ui::Blocks& blocks, ui::Context& context, ui::Controls& controls,
                        const std::vector<std::string>& outside_engines);

/// The best lines of the position on the board, which deepen until it is stopped or has searched enough.
class LiveEngine {
public:
    explicit LiveEngine(ui::Context& context) : context_(context) {}

    /// Does nothing if it has this position in hand already, with the same options.
    void follow(const Game& game);
    /// Keeps what it has found.
    void stop() { job_.cancel(); }
    void clear();

    /// Of the last position that had one, so that a bar does not jump between two.
    const std::optional<coach::Evaluation>& evaluation() const { return evaluation_; }

    /// Nothing where there is no move to find. `on_play` gets the line as far as it is shown.
    std::optional<EngineLines> view(ui::Controls& controls,
                                    const std::function<void(std::vector<Move>)>& on_play) const;
    void add_arrows(BoardLook& look) const;

private:
    struct Question {
        Game game;
        int lines = 1;
        std::string engine;

        bool operator==(const Question&) const = default;
    };

    void ask();
    void take(BestLines lines);

    ui::Context& context_;
    ui::JobSlot job_{context_.jobs};
    std::optional<Question> question_;
    bool finished_ = false;
    BestLines found_;
    std::optional<coach::Evaluation> evaluation_;
};

}  // namespace parlor::chess::study
