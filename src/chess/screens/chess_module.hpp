#pragma once

#include <memory>

#include "base/random.hpp"
#include "screens/game_module.hpp"

namespace parlor::chess {

namespace library {
class BackgroundReviews;
class GameLibrary;
}  // namespace library

namespace learn {
class Learning;
}

/// Chess in the application, and what its screens share.
class ChessModule : public ui::GameModule {
public:
    ChessModule(ui::Context& context, Random seeds);
    ~ChessModule() override;

    std::string_view name() const override { return "chess"; }
    ui::AnyView card(ui::Controls& controls, bool focused) override;
    void open_menu() override;
    void resume(std::string_view mode) override;
    bool wants(const File& file) const override;
    void open_file(const File& file) override;

    ui::Context& context() const { return context_; }
    /// For a new game. `--seed` makes the sequence repeat.
    std::uint64_t next_seed() { return seeds_.next(); }
    Random& seeds() { return seeds_; }
    library::GameLibrary& library() { return *library_; }
    library::BackgroundReviews& background_reviews() { return *background_reviews_; }
    learn::Learning& learning();

private:
    ui::Context& context_;
    Random seeds_;
    std::unique_ptr<library::GameLibrary> library_;
    std::unique_ptr<library::BackgroundReviews> background_reviews_;
    std::unique_ptr<learn::Learning> learning_;
};

void add_jobs(JobTable& jobs);

}  // namespace parlor::chess
