// Entering a friend's challenge, and sending one.

#include <istream>

#include <utf8.h>

#include "screens/screen_stack.hpp"
#include "wordmonger/saves/autosave.hpp"
#include "wordmonger/screens/records/record_text.hpp"
#include "wordmonger/screens/records/word_options.hpp"
#include "wordmonger/screens/records/word_wait.hpp"
#include "wordmonger/screens/routes.hpp"

namespace parlor::wordmonger {
namespace {

std::string code_problem(CodeError error, const text::Translator& text) {
    switch (error) {
        case CodeError::Empty:
            return text.tr("Type or paste a code first.");
        case CodeError::TooLong:
            return text.tr("That is over {0} characters, which is too long to be a code.",
                           longest_challenge_text);
        case CodeError::Mistyped:
            return text.tr(
                "That code has a mistake in it, or a part is missing. Check it against the one that you were "
                "sent.");
        case CodeError::Newer:
            break;
    }
    return text.tr("That code is from a newer version of Parlor. Update Parlor to play it.");
}

/// A daily board is the same for everyone, whatever the family option says.
Replay opening_of(const Challenge& challenge, const ui::Context& context) {
    const bool for_family = challenge.played_as != Mode::Daily && context.settings.get(family_switch);
    const bool classic = challenge.played_as == Mode::Classic;
    Replay opening = Replay::begin(Mode::Challenge, challenge.deal, classic && challenge.rigged,
                                   find_edition(challenge.edition, challenge.language)->lexicon(for_family),
                                   *find_rules(challenge.rules_version));
    opening.variant = {
        .like = challenge.played_as, .rival_points = challenge.points, .brisk = classic && challenge.brisk};
    return opening;
}

class ChallengeScreen : public ui::Screen {
public:
    ChallengeScreen(WordMongerModule& game, std::string_view code)
        : Screen(game.context()), game_(game), unread_(!code.empty()) {
        take_text(code);
    }

    std::string title() const override { return tr("challenge"); }

    void activated() override {
        load_last_runs();
        if (std::exchange(unread_, false)) {
            read_code();
        }
    }

    ui::AnyView render(ui::Controls& controls) override {
        ui::PlainPage page{
            .blocks = {
                ui::TextBlock{
                    tr("A friend’s code deals you the board that they played, with their score to race.")},
                controls.field(
                    {.key = "code", .label = tr("code or link"), .text = typed_},
                    [this](const std::string& text) { take_text(text); }, [this] { read_code(); })}};
        if (!problem_.empty()) {
            page.blocks.emplace_back(ui::TextBlock{problem_, ui::Tone::Warning, /*small=*/true});
        }
        page.blocks.emplace_back(ui::ButtonsBlock{
            {controls.button({.key = "paste", .label = tr("paste")},
                             [this] { paste([this](const File& file) { read_pasted(file); }); }),
             controls.button({.key = "race", .label = tr("race"), .primary = true, .focused = true},
                             [this] { read_code(); })}});
        if (Records* records = game_.challenge_in_progress()) {
            page.footer = {
                controls.button({.key = "resume", .label = tr("resume your challenge")},
                                [this, records] { open_saved_run(game_, *records, Mode::Challenge); })};
        }
        page.blocks.emplace_back(ui::HeadingBlock{tr("challenge a friend")});
        if (last_runs_.empty()) {
            page.blocks.emplace_back(ui::TextBlock{
                .text = tr("Finish any run, and you can send its code from here."), .small = true});
        }
        for (const Replay& run : last_runs_) {
            page.blocks.emplace_back(ui::ButtonsBlock{{controls.button(
                {.key = std::string(name(run.mode)) + "Code",
                 .label = mode_label(context().text, run.mode) + " · " + context().text.number(run.points)},
                [this, &run] { offer_challenge(*this, run); })}});
        }
        return page;
    }

private:
    void load_last_runs() {
        last_runs_.clear();
        for (const Mode mode : all_modes) {
            auto run =
                load_last_replay(context().store, mode, game_.records().language()).value_or(std::nullopt);
            if (run && run->rules_version != 0) {
                run->commands.clear();
                last_runs_.push_back(std::move(*run));
            }
        }
    }

    /// What is too long, or is not text, is not put in the field.
    void take_text(std::string_view text) {
        const bool too_long = text.size() > longest_challenge_text;
        typed_ = too_long ? "" : utf8::replace_invalid(text);
        problem_ = too_long ? code_problem(CodeError::TooLong, context().text) : "";
        context().effects.say(problem_);
        unread_ = unread_ && !too_long;
    }

    void read_pasted(const File& file) {
        std::string text(longest_challenge_text + 1, '\0');
        text.resize(static_cast<std::size_t>(
            context().host.files().open(file)->read(text.data(), std::ssize(text)).gcount()));
        take_text(text);
        if (problem_.empty()) {
            read_code();
        }
    }

    void read_code() {
        const auto challenge = parse_challenge(typed_);
        if (!challenge) {
            problem_ = code_problem(challenge.error(), context().text);
            context().effects.say(problem_);
        } else if (challenge->played_as == Mode::Journey) {
            open_board_brief(game_, static_cast<int>(challenge->deal), *challenge);
        } else {
            open_dialog([this, challenge = *challenge](ui::Controls& controls) {
                return invitation(controls, challenge);
            });
        }
    }

    ui::PlainDialog invitation(ui::Controls& controls, const Challenge& challenge) {
        const text::Translator& text = context().text;
        const auto play = [this, challenge] {
            when_at_hand(context(), *find_edition(challenge.edition, challenge.language),
                         [this, challenge] { open_run(game_, opening_of(challenge, context())); });
        };
        return {
            .title = tr("challenge"),
            .message = mode_label(text, challenge.played_as) + " · " + words_label(text, challenge.language),
            .blocks = {ui::FiguresBlock{
                {{tr("score to beat"), text.number(challenge.points), ui::Tone::Accent}}}},
            .buttons = {
                controls.button({.key = "playBoard", .label = tr("play"), .primary = true, .focused = true},
                                closing_dialog(play)),
                cancel_button(controls)}};
    }

    WordMongerModule& game_;
    /// Whether the code came with a link, and has yet to be read.
    bool unread_;
    std::string typed_;
    std::string problem_;
    std::vector<Replay> last_runs_;
};

}  // namespace

void open_challenges(WordMongerModule& game, std::string_view code) {
    game.context().stack.open<ChallengeScreen>(game, code);
}

void offer_challenge(ui::Screen& screen, const Replay& finished) {
    const std::string code = challenge_code(Challenge::of(finished));
    const std::string address = screen.context().host.site_address();
    screen.context().host.copy(screen.tr("Can you beat my {0} in WordMonger? Here is the board: {1}",
                                         finished.points,
                                         address.empty() ? code : address + "?challenge=" + code));
    screen.open_dialog([&screen, code, has_link = !address.empty()](ui::Controls& controls) {
        return ui::PlainDialog{
            .title = screen.tr("challenge a friend"),
            .message = has_link ? screen.tr("A message with a link is on the clipboard. On a desktop, your "
                                            "friend enters this code under “challenge”.")
                                : screen.tr("A message with this code is on the clipboard. Your friend "
                                            "enters it under “challenge”."),
            .blocks = {ui::TextBlock{code, ui::Tone::Strong}},
            .buttons = {screen.done_button(controls)}};
    });
}

}  // namespace parlor::wordmonger
