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
    const WordLanguage language = word_language(context_);
    return records_.try_emplace(language, context_, language, [this] { return next_seed(); }).first->second;
}

void WordMongerModule::open_menu() {
    context_.stack.open<MenuScreen>(*this);
}

void WordMongerModule::resume(std::string_view mode) {
    for (const Mode each : {Mode::Classic, Mode::Daily, Mode::Relaxed}) {
        if (wordmonger::name(each) == mode && records().in_progress(each)) {
            open_saved_run(*this, each);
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
