#include "chess/engine/strong/engine.hpp"

#include <thread>

#include "chess/engine/strong/root_search.hpp"

namespace parlor::chess::strong {
namespace {

/// Threads that search the same position without limits, for as long as this lives. They help only by
/// filling the shared table, each trying the moves in an order of its own.
class Helpers {
public:
    Helpers(const SearchRequest& request, TranspositionTable& table, std::span<Experience> experiences) {
        for (Experience& experience : experiences) {
            SearchRequest own = request;
            own.limits = {.depth = request.limits.depth, .root_moves = request.limits.root_moves};
            own.seed += threads_.size() + 1;
            try {
                threads_.emplace_back([this, own, &table, &experience] { help(own, table, experience); });
            } catch (const std::exception&) {
                break;  // the system has no room for more, and the search does not need them
            }
        }
    }

    ~Helpers() { done_ = true; }

    /// As of the last depth that each finished.
    std::uint64_t nodes() const { return nodes_; }

private:
    void help(const SearchRequest& request, TranspositionTable& table, Experience& experience) try {
        SearchBudget budget(request.limits, done_);
        const Handicap none;
        std::uint64_t counted = 0;
        RootSearch(request, none, table, experience, budget).run([&](const SearchResult& result) {
            nodes_ += result.nodes - std::exchange(counted, result.nodes);
        });
    } catch (const std::bad_alloc&) {
        return;  // likewise
    }

    std::atomic<bool> done_ = false;
    std::atomic<std::uint64_t> nodes_ = 0;
    std::vector<std::jthread> threads_;
};

}  // namespace

Engine::Engine(Resources resources)
    : table_(std::make_unique<TranspositionTable>(std::max(resources.hash_megabytes, 1))),
      experiences_(std::max(resources.threads, 1)) {}

Engine::Engine(Engine&&) noexcept = default;
Engine& Engine::operator=(Engine&&) noexcept = default;
Engine::~Engine() = default;

void Engine::clear() {
    table_->clear();
    const std::size_t threads = experiences_.size();
    // Made in place, as one is too large for a thread's stack.
    experiences_.clear();
    experiences_.resize(threads);
}

std::vector<SearchResult> Engine::search(const SearchRequest& request, const std::atomic<bool>& stop,
                                         const DepthCallback& on_depth, const Handicap& handicap) {
    if (!request.position.has_legal_move()) {
        return {};
    }
    SearchLimits outer = request.limits;
    if (outer.time && outer.overtime) {
        *outer.time += *outer.overtime;
    }
    SearchBudget budget(outer, stop);
    table_->begin_search();
    const Helpers helpers(request, *table_, std::span(experiences_).subspan(1));
    std::vector<SearchResult> lines =
        RootSearch(request, handicap, *table_, experiences_.front(), budget).run([&](SearchResult result) {
            result.nodes += helpers.nodes();
            if (on_depth) {
                on_depth(result);
            }
        });
    for (SearchResult& line : lines) {
        line.nodes = budget.nodes() + helpers.nodes();
        line.elapsed = budget.elapsed();
    }
    return lines;
}

}  // namespace parlor::chess::strong
