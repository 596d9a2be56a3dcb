#include "chess/screens/analysis/live_engine.hpp"

#include <algorithm>

#include "chess/coach/reasons/phrases.hpp"
#include "chess/notation/text.hpp"
#include "chess/screens/review/review_text.hpp"
#include "chess/screens/setup/engine_registry.hpp"
#include "screens/option_blocks.hpp"

namespace parlor::chess::study {
namespace {

constexpr const char* lines_option = "analysis-lines";
/// Empty for Parlor's own.
constexpr const char* engine_option = "analysis-engine";
constexpr int most_lines = 3;
constexpr std::size_t plies_of_a_line = 6;

int wanted_lines(const ui::Settings& settings) {
    return std::clamp(parse_integer<int>(settings.text(lines_option)).value_or(2), 1, most_lines);
}

}  // namespace

void add_engine_options(ui::Blocks& blocks, ui::Context& context, ui::Controls& controls,
                        const std::vector<std::string>& outside_engines) {
    const text::Translator& text = context.text;
    const bool on = context.settings.get(live_evaluation);
    blocks.emplace_back(ui::setting_toggle(
        context, controls, {.key = "liveEvaluation", .label = text.tr("live evaluation")}, live_evaluation));
    ui::ChoiceBlock counts;
    for (int lines = 1; lines <= most_lines; ++lines) {
        counts.options.push_back(controls.button(
            {.key = "lines" + std::to_string(lines),
             .label = text.trn("{0} line", "{0} lines", lines),
             .enabled = on,
             .chosen = wanted_lines(context.settings) == lines},
            [&context, lines] { context.settings.set_text(lines_option, std::to_string(lines)); }));
    }
    blocks.emplace_back(std::move(counts));
    if (outside_engines.empty()) {
        return;
    }
    ui::ChoiceBlock engines{.columns = 2};
    std::vector<std::string> names{""};
    names.insert(names.end(), outside_engines.begin(), outside_engines.end());
    for (const std::string& name : names) {
        engines.options.push_back(
            controls.button({.key = "analyst" + std::to_string(engines.options.size()),
                             .label = name.empty() ? "Parlor" : name,
                             .enabled = on,
                             .chosen = context.settings.text(engine_option) == name},
                            [&context, name] {
                                EngineRegistry(context.store, context.host.programs()).pick(name);
                                context.settings.set_text(engine_option, name);
                            }));
    }
    blocks.emplace_back(std::move(engines));
}

void LiveEngine::clear() {
    stop();
    question_.reset();
    found_ = {};
    evaluation_.reset();
}

void LiveEngine::follow(const Game& game) {
    if (Question next{game, wanted_lines(context_.settings), context_.settings.text(engine_option)};
        next != question_) {
        stop();
        question_ = std::move(next);
        found_ = {};
        finished_ = !game.position().has_legal_move();
        if (finished_) {
            const Score mated{.mate_in = 0};
            evaluation_ = game.winner() ? coach::evaluation_of(mated, game.position().side_to_move())
                                        : coach::Evaluation{};
        }
    }
    if (!finished_ && !job_.running()) {
        ask();
    }
}

void LiveEngine::ask() {
    const auto on_reply = [this](BestLines lines) {
        finished_ = true;
        take(std::move(lines));
    };
    const auto on_progress = [this](BestLines lines) { take(std::move(lines)); };
    const auto& [game, lines, engine] = *question_;
    if (const auto command = EngineRegistry(context_.store, context_.host.programs()).command_of(engine)) {
        const auto replace = [this](const std::string& cause) {
            context_.effects.notify(
                context_.text.tr("Parlor’s own engine takes over the analysis: {0}", cause));
            context_.settings.set_text(engine_option, "");
            question_->engine.clear();
            ask();
        };
        job_.start(OutsideLinesRequest{*command, game, lines}, on_reply, replace, on_progress);
        return;
    }
    const auto give_up = [this](const std::string& cause) {
        finished_ = true;
        context_.effects.notify(context_.text.tr("The position could not be analysed: {0}", cause));
    };
    job_.start(LinesRequest{game, lines}, on_reply, give_up, on_progress);
}

void LiveEngine::take(BestLines lines) {
    // A search that was stopped starts again from nothing.
    if (!lines.lines.empty() && lines.depth >= found_.depth) {
        found_ = std::move(lines);
        evaluation_ = found_.lines.front().evaluation;
    }
}

std::optional<EngineLines> LiveEngine::view(ui::Controls& controls,
                                            const std::function<void(std::vector<Move>)>& on_play) const {
    if (!question_ || !question_->game.position().has_legal_move()) {
        return std::nullopt;
    }
    const text::Translator& text = context_.text;
    const Position& position = question_->game.position();
    EngineLines view;
    const std::size_t expected = std::min<std::size_t>(question_->lines, position.legal_moves().size());
    for (std::size_t rank = 0; rank < (found_.lines.empty() ? expected : found_.lines.size()); ++rank) {
        EngineLine& line = view.lines.emplace_back();
        line.control = {
            .key = "line" + std::to_string(rank + 1), .label = "…", .spoken = text.tr("thinking…")};
        if (rank < found_.lines.size()) {
            const coach::Analysis& found = found_.lines[rank];
            std::vector<Move> moves = found.line;
            moves.resize(std::min(moves.size(), plies_of_a_line));
            line.score = score_text(text, found.evaluation);
            line.white_leads = found.evaluation.centipawns >= 0;
            line.depth = rank == 0 ? text.tr("depth {0}", found_.depth) : "";
            line.control.label = coach::numbered_moves(position, moves, coach::Medium::Screen);
            line.control.spoken = text.tr("evaluation {0}", line.score) + ", " + line.control.label;
            controls.on_press(line.control.key, [on_play, moves] { on_play(moves); });
        }
    }
    return view;
}

void LiveEngine::add_arrows(BoardLook& look) const {
    for (std::size_t rank = found_.lines.size(); rank-- > 0;) {
        look.arrows.push_back(
            arrow_for("lineArrow" + std::to_string(rank + 1), found_.lines[rank].line.front()));
        look.arrows.back().ink = rank == 0 ? ArrowInk::Best : ArrowInk::Faint;
    }
}

}  // namespace parlor::chess::study
