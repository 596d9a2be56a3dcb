#include "screens/file_wait.hpp"

#include "screens/screen_stack.hpp"

namespace parlor::ui {
namespace {

constexpr std::chrono::milliseconds arrival_check_interval{100};

class FileWaitDialog : public Screen {
public:
    FileWaitDialog(Context& context, std::string title, std::function<bool()> is_at_hand, Handler then)
        : Screen(context, Kind::Dialog),
          title_(std::move(title)),
          is_at_hand_(std::move(is_at_hand)),
          then_(std::move(then)) {}

    void activated() override { look_later(); }

    void deactivated() override { timer_.stop(); }

    AnyView render(Controls& controls) override {
        const auto retry = [this] { context().effects.add(SiteRequest{SiteCommand::RetryDownload}); };
        return PlainDialog{
            .title = title_,
            .message = tr("They are being fetched. That needs a network only the first time."),
            .buttons = {controls.button({.key = "retry", .label = tr("try again"), .focused = true}, retry),
                        cancel_button(controls)}};
    }

private:
    void look_later() {
        timer_.start(arrival_check_interval, [this] {
            if (is_at_hand_()) {
                close();
                then_();
            } else {
                look_later();
            }
        });
    }

    std::string title_;
    std::function<bool()> is_at_hand_;
    Handler then_;
    Timer timer_{context().timers};
};

}  // namespace

void when_at_hand(Context& context, std::string title, std::function<bool()> is_at_hand, Handler then) {
    if (is_at_hand()) {
        then();
    } else {
        context.stack.open<FileWaitDialog>(context, std::move(title), std::move(is_at_hand), std::move(then));
    }
}

}  // namespace parlor::ui
