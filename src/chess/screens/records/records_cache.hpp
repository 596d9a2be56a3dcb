#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "screens/block_views.hpp"
#include "screens/context.hpp"

namespace parlor::chess {

/// The sheets of the records, kept until a result is added or the language changes.
class RecordsCache {
public:
    explicit RecordsCache(ui::Context& context) : context_(context), warming_(context.timers) {}

    const std::vector<ui::Sheet>& sheets();

    /// If the history is long, works the sheets out once the screen has come to rest, so that they open at
    /// once.
    void warm_soon();
    void stop_warming() { warming_.stop(); }

private:
    ui::Context& context_;
    ui::Timer warming_;
    std::vector<ui::Sheet> sheets_;
    /// The number of results and the choice of language that `sheets_` were made with.
    std::optional<std::pair<std::size_t, std::string>> source_;
};

}  // namespace parlor::chess
