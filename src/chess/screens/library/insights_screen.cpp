#include <algorithm>

#include "chess/saves/forms.hpp"
#include "chess/screens/library/background_reviews.hpp"
#include "chess/screens/library/insight_blocks.hpp"
#include "chess/screens/routes.hpp"
#include "screens/screen_stack.hpp"
#include "text/direction.hpp"

namespace parlor::chess {
namespace library {
namespace {

/// What the player's own games say of their play.
class InsightsScreen : public ui::Screen {
public:
    explicit InsightsScreen(ChessModule& chess)
        : Screen(chess.context()),
          library_(chess.library()),
          reviews_(chess.background_reviews()),
          own_(context(), library_),
          names_(context().store.list(own_names_collection)) {
        find();
    }

    std::string title() const override { return tr("insights"); }

    ui::AnyView render(ui::Controls& controls) override {
        if (const std::size_t count = context().store.count(insights_collection);
            count != std::exchange(loaded_, count)) {
            load();
        }
        ui::PlainPage page{.read_out = true};
        if (const auto progress = reviews_.progress()) {
            page.blocks.emplace_back(*progress);
            page.footer.push_back(controls.button({.key = "reviewOwn", .label = tr("stop reviewing")},
                                                  [this] { reviews_.stop(); }));
        } else {
            const bool any = !unreviewed_.empty();
            page.footer.push_back(
                controls.button({.key = "reviewOwn",
                                 .label = any ? trn("review {0} game", "review {0} games", unreviewed_.size())
                                              : tr("nothing to review"),
                                 .enabled = any,
                                 .primary = any,
                                 .focused = any},
                                [this] { reviews_.start(unreviewed_); }));
        }
        add_accuracy(page.blocks, context().text, insights_);
        add_tactics(page.blocks, context().text, insights_);
        add_results(page.blocks, context().text, own_.tallies());
        add_names(page.blocks, controls);
        return page;
    }

private:
    void find() {
        unreviewed_.clear();
        own_.find({.only_own = true, .grouping = Grouping::Opening}, "", [this] { load(); });
    }

    void load() {
        insights_.clear();
        context().store.for_each(insights_collection,
                                 [this](const std::string& /*id*/, const std::string& value) {
                                     if (auto insight = decode_insight(value)) {
                                         insights_.push_back(std::move(*insight));
                                     }
                                 });
        std::ranges::stable_sort(insights_, {},
                                 [](const Insight& each) { return std::tie(each.date, each.reviewed); });
        unreviewed_ = reviews_.unreviewed(own_);
    }

    void add_names(ui::Blocks& blocks, ui::Controls& controls) {
        blocks.emplace_back(ui::HeadingBlock{tr("your names in imported games")});
        for (std::size_t place = 0; place < names_.size(); ++place) {
            const std::string& name = names_[place].second;
            blocks.emplace_back(controls.toggle({.key = "ownName" + std::to_string(place),
                                                 .label = text::shown_as_written(name),
                                                 .chosen = library_.is_own_name(name)},
                                                [this, name](bool own) {
                                                    library_.set_own_name(name, own);
                                                    find();
                                                }));
        }
        blocks.emplace_back(controls.name_field({.key = "newName", .label = tr("type a name, then Enter")},
                                                typed_, context().host.formats(), {},
                                                [this] { add_name(); }));
    }

    void add_name() {
        if (const std::string name =
                text::clean_name(std::exchange(typed_, {}).text, context().host.formats());
            !name.empty()) {
            library_.set_own_name(name, true);
            names_ = context().store.list(own_names_collection);
            find();
        }
    }

    GameLibrary& library_;
    BackgroundReviews& reviews_;
    GameList own_;
    /// One that is switched off stays on the page, so that it can be switched on again.
    std::vector<std::pair<std::string, std::string>> names_;
    text::TypedName typed_;
    /// The oldest game first, and how many the store had when they were loaded.
    std::vector<Insight> insights_;
    std::size_t loaded_ = 0;
    std::vector<GamePlace> unreviewed_;
};

}  // namespace
}  // namespace library

void open_insights(ChessModule& chess) {
    chess.context().stack.open<library::InsightsScreen>(chess);
}

}  // namespace parlor::chess
