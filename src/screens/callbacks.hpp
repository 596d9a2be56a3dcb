#pragma once

#include <functional>
#include <map>
#include <utility>

namespace parlor::ui {

/// Callbacks that wait for an answer, by number. Numbers start at 1 and are never used twice.
template <class Callback>
class Callbacks {
public:
    int add(Callback callback) {
        waiting_.emplace(++latest_, std::move(callback));
        return latest_;
    }

    /// Null once it has been removed.
    const Callback* find(int id) const {
        const auto found = waiting_.find(id);
        return found == waiting_.end() ? nullptr : &found->second;
    }

    /// Whether it was still waiting.
    bool remove(int id) { return waiting_.erase(id) > 0; }

    const std::map<int, Callback>& waiting() const { return waiting_; }

private:
    std::map<int, Callback> waiting_;
    int latest_ = 0;
};

using Handler = std::function<void()>;

}  // namespace parlor::ui
