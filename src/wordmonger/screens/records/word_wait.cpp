#include "wordmonger/screens/records/word_wait.hpp"

#include "screens/screen_stack.hpp"
#include "wordmonger/screens/records/word_options.hpp"

namespace parlor::wordmonger {
namespace {

constexpr std::chrono::milliseconds arrival_check_interval{100};

class WordWaitDialog : public ui::Screen {
public:
    WordWaitDialog(ui::Context& context, const Edition& edition, ui::Handler then)
        : Screen(context, Kind::Dialog), edition_(edition), then_(std::move(then)) {}

    void activated() override { look_later(); }

    void deactivated() override { timer_.stop(); }

    ui::AnyView render(ui::Controls& controls) override {
        const auto retry = [this] { context().effects.add(ui::SiteRequest{ui::SiteCommand::RetryDownload}); };
        return ui::PlainDialog{
            .title = words_label(context().text, edition_.language),
            .message = tr("They are being fetched. That needs a network only the first time."),
            .buttons = {controls.button({.key = "retry", .label = tr("try again"), .focused = true}, retry),
                        cancel_button(controls)}};
    }

private:
    void look_later() {
        timer_.start(arrival_check_interval, [this] {
            if (edition_.is_at_hand()) {
                close();
                then_();
            } else {
                look_later();
            }
        });
    }

    const Edition& edition_;
    ui::Handler then_;
    ui::Timer timer_{context().timers};
};

}  // namespace

void when_at_hand(ui::Context& context, const Edition& edition, ui::Handler then) {
    if (edition.is_at_hand()) {
        then();
    } else {
        context.stack.open<WordWaitDialog>(context, edition, std::move(then));
    }
}

}  // namespace parlor::wordmonger
