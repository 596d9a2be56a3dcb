#include <gtest/gtest.h>

#include "screens/services.hpp"

namespace parlor::testing {
namespace {

class LoggingPage : public ui::Screen {
public:
    LoggingPage(ui::Context& context, std::string name, std::string& log)
        : Screen(context), name_(std::move(name)), log_(log) {}
    ~LoggingPage() override { log_ += "~" + name_; }

    ui::AnyView render(ui::Controls& controls) override {
        return ui::PlainPage{
            .list = controls.list("rows", "", 1000, [](int) { return ui::TextBlock{}; }),
            .footer = {controls.button({.key = "off", .enabled = false}, [this] { close(); })}};
    }
    void activated() override { log_ += "+" + name_; }
    void deactivated() override { log_ += "-" + name_; }

private:
    std::string name_;
    std::string& log_;
};

struct Log {
    std::string log;
};

class ScreenStackTest : public ::testing::Test, public Log, public Services {
protected:
    ui::Screen& open(const char* name) {
        stack.open<LoggingPage>(context, name, log);
        stack.settle();
        return *stack.top();
    }
};

TEST_F(ScreenStackTest, APageIsInactiveWhileAnyDialogCoversIt) {
    ui::Screen& page = open("a");
    bool confirmed = false;
    page.confirm("title", "message", "go", [&] { confirmed = true; });
    stack.settle();
    stack.render();
    EXPECT_EQ(log, "+a-a");
    stack.controls().handle(input::Press{"confirm"});
    stack.settle();
    EXPECT_TRUE(confirmed);
    EXPECT_EQ(log, "+a-a+a");
}

TEST_F(ScreenStackTest, ClosingTakesAllAboveAndDestroysTheTopmostFirst) {
    open("a");
    ui::Screen& second = open("b");
    open("c");
    log.clear();
    second.close();
    EXPECT_EQ(log, "");
    stack.settle();
    EXPECT_EQ(log, "-c~c~b+a");
}

TEST_F(ScreenStackTest, OnlyAViewThatChangedIsSentAndADisabledControlDoesNothing) {
    const ui::Screen& page = open("a");
    EXPECT_EQ(stack.render().size(), 1U);
    stack.controls().handle(input::Press{"off"});
    EXPECT_TRUE(page.is_top());
    EXPECT_TRUE(stack.render().empty());
}

TEST_F(ScreenStackTest, ALongListGivesOnlyTheRowsNearThoseInSight) {
    open("a");
    stack.render();
    stack.controls().handle(input::Choose{"rows", 500});
    const ui::LongList list = *stack.render().at(0).content.as<ui::PlainPage>()->list;
    EXPECT_LT(list.rows.size(), 100U);
    EXPECT_LT(list.rows.front().key, 500);
    EXPECT_GT(list.rows.back().key, 500);
    stack.controls().handle(input::Choose{"rows", 1000});
    EXPECT_TRUE(stack.render().empty());
}

TEST(Notices, APagesMessageGoesWithItButOneAboutSavingStays) {
    Services services;
    ui::Effects& effects = services.effects;
    const auto shown_after_page_change = [&] {
        effects.begin_page("title");
        std::string shown;
        for (const ui::AnyView& effect : effects.take()) {
            shown += effect.as<ui::Notice>() != nullptr ? "[" + effect.as<ui::Notice>()->text + "]" : "";
        }
        return shown;
    };
    effects.notify("on arrival");
    EXPECT_EQ(shown_after_page_change(), "[][on arrival]");
    EXPECT_EQ(shown_after_page_change(), "[]");
    effects.notify_across_pages("the disk is full");
    effects.take();
    EXPECT_EQ(shown_after_page_change(), "");
}

}  // namespace
}  // namespace parlor::testing
