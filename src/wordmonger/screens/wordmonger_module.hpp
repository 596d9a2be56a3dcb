#pragma once

#include <map>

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
    /// Those of the language that is played now.
    Records& records();
    /// A challenge may be in another.
    Records& records(WordLanguage language);

    /// Those that have a challenge in progress, if any do.
    Records* challenge_in_progress();

private:
    ui::Context& context_;
    Random seeds_;
    /// Each is read when it is first needed.
    std::map<WordLanguage, Records> records_;
};

void add_jobs(JobTable& jobs);

}  // namespace parlor::wordmonger
