#include "wordmonger/screens/wordmonger_module.hpp"

#include "screens/screen_stack.hpp"
#include "wordmonger/screens/menu/card_view.hpp"
#include "wordmonger/screens/menu/menu_screen.hpp"
#include "wordmonger/screens/records/calendar.hpp"
#include "wordmonger/screens/records/word_options.hpp"
#include "wordmonger/screens/replays/replay_files.hpp"
#include "wordmonger/screens/replays/replays_screen.hpp"
#include "wordmonger/screens/routes.hpp"

namespace parlor::wordmonger {
namespace {

std::string card_status(const Records& records, const ui::Context& context) {
    if (const auto& run = records.in_progress(Mode::Classic)) {
        return context.text.tr("continue · level {0} · {1}", run->level, run->points);
    }
    const Moment now = this_moment(context.host);
    const DailyLog& log = records.daily_log();
    return log.streak(now) > 0 && !log.tried(now.date()) ? context.text.tr("today’s board is waiting")
                                                         : context.text.tr("slide, spell, survive");
}

}  // namespace

ui::AnyView WordMongerModule::card(ui::Controls& controls, bool focused) {
    return WordMongerCard{controls.button({.key = "wordmonger",
                                           .label = "wordmonger",
                                           .detail = card_status(records(), context_),
                                           .focused = focused},
                                          [this] { open_menu(); })};
}

Records& WordMongerModule::records() {
    return records(word_language(context_));
}

Records* WordMongerModule::challenge_in_progress() {
    if (records().in_progress(Mode::Challenge)) {
        return &records();
    }
    for (const WordLanguage language : word_languages) {
        if (records(language).in_progress(Mode::Challenge)) {
            return &records(language);
        }
    }
    return nullptr;
}

Records& WordMongerModule::records(WordLanguage language) {
    return records_.try_emplace(language, context_, language, [this] { return next_seed(); }).first->second;
}

void WordMongerModule::open_menu() {
    context_.stack.open<MenuScreen>(*this);
}

void WordMongerModule::resume(std::string_view mode) {
    constexpr std::string_view link_prefix = "code/";
    if (mode.starts_with(link_prefix)) {
        open_challenges(*this, mode.substr(link_prefix.size()));
        return;
    }
    for (const Mode each : all_modes) {
        if (wordmonger::name(each) != mode) {
            continue;
        }
        if (each == Mode::Journey) {
            open_journey(*this);
        }
        if (Records* holder = each == Mode::Challenge ? challenge_in_progress() : &records()) {
            open_saved_run(*this, *holder, each, /*paused=*/true);
        }
    }
}

bool WordMongerModule::wants(const File& file) const {
    return looks_like_replay(file, context_.host.files());
}

void WordMongerModule::open_file(const File& file) {
    context_.stack.open<ReplaysScreen>(*this, file);
}

}  // namespace parlor::wordmonger
