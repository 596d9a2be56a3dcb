#pragma once

#include "base/random.hpp"
#include "screens/game_module.hpp"
#include "wordmonger/screens/records/records.hpp"

namespace parlor::wordmonger {

/// WordMonger in the application, and what its screens share.
class WordMongerModule : public ui::GameModule {
public:
    WordMongerModule(ui::Context& context, Random seeds) : context_(context), seeds_(seeds) {}

    std::string_view name() const override { return "wordmonger"; }
    ui::AnyView card(ui::Controls& controls, bool focused) override;
    void open_menu() override;
    void resume(std::string_view mode) override;
    bool wants(const File& file) const override;
    void open_file(const File& file) override;

    ui::Context& context() const { return context_; }
    /// For a new game. `--seed` makes the sequence repeat.
    std::uint64_t next_seed() { return seeds_.next(); }
    Records& records() { return records_; }

private:
    ui::Context& context_;
    Random seeds_;
    Records records_{context_, [this] { return next_seed(); }};
};

void add_jobs(JobTable& jobs);

}  // namespace parlor::wordmonger
