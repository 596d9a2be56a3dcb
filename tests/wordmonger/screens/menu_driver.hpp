#pragma once

#include <gmock/gmock.h>

#include "support/app_driver.hpp"
#include "wordmonger/screens/sample_records.hpp"

namespace parlor::wordmonger {

/// The application, opened on WordMonger's menu.
class MenuDriver : public testing::AppDriver {
public:
    explicit MenuDriver(std::initializer_list<storage::Changes> stored = {})
        : AppDriver({.game = "wordmonger"}, samples::entries_of(stored)) {}

    /// The blocks of one type on the topmost page, which must be a plain one.
    template <class Block>
    std::vector<Block> blocks() const {
        std::vector<Block> found;
        for (const ui::AnyView& block : page<ui::PlainPage>().blocks) {
            if (const Block* one = block.as<Block>()) {
                found.push_back(*one);
            }
        }
        return found;
    }

    /// Whether a value that could not be read has been kept.
    bool has_set_aside() const {
        return std::ranges::any_of(host.stored,
                                   [](const auto& entry) { return entry.first.collection == "set-aside"; });
    }
};

}  // namespace parlor::wordmonger
