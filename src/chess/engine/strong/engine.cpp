#include "chess/engine/strong/engine.hpp"

#include <algorithm>
#include <utility>

#include "chess/engine/strong/root_search.hpp"

namespace parlor::chess::strong {
namespace {

/// What the main search shares with its helpers: workers that search the same position without limits until
/// it ends. They help only by filling the shared table, each trying the moves in an order of its own.
struct Helpers {
    std::atomic<bool> done = false;
    std::atomic<std::uint64_t> nodes = 0;  ///< as of the last depth that each finished

    void search(int worker, const SearchRequest& main, TranspositionTable& table,
                Experience& experience) try {
        SearchRequest request = main;
        request.limits = {.depth = main.limits.depth, .root_moves = main.limits.root_moves};
        request.seed += worker;
        SearchBudget budget(request.limits, done);
        std::uint64_t counted = 0;
        RootSearch(request, table, experience, budget).run([&](const SearchResult& result) {
            nodes += result.nodes - std::exchange(counted, result.nodes);
        });
    } catch (const std::bad_alloc&) {
        return;  // the main search does not need this helper
    }
};

/// Sets a flag when it goes out of scope, even by an exception.
struct SetOnExit {
    std::atomic<bool>& flag;

    ~SetOnExit() { flag = true; }
};

}  // namespace

Engine::Engine(Resources resources, const Workers& workers)
    : workers_(workers),
      table_(std::make_unique<TranspositionTable>(std::max(resources.hash_megabytes, 1), workers)),
      experiences_(std::max(resources.threads, 1)) {
    if (resources.network) {
        for (Experience& experience : experiences_) {
            experience.evaluator.emplace<NetworkEvaluator>(built_in_network());
        }
    }
}

Engine::Engine(Engine&&) noexcept = default;
Engine& Engine::operator=(Engine&&) noexcept = default;
Engine::~Engine() = default;

void Engine::clear() {
    table_->clear();
    for (Experience& experience : experiences_) {
        experience.forget();
    }
}

std::vector<SearchResult> Engine::search(const SearchRequest& request, const std::atomic<bool>& stop,
                                         const DepthCallback& on_depth) {
    if (!request.position.has_legal_move()) {
        return {};
    }
    SearchLimits outer = request.limits;
    if (outer.time && outer.overtime) {
        *outer.time += *outer.overtime;
    }
    SearchBudget budget(outer, stop);
    table_->begin_search();
    Helpers helpers;
    const auto report = [&](SearchResult result) {
        result.nodes += helpers.nodes;
        if (on_depth) {
            on_depth(result);
        }
    };
    std::vector<SearchResult> lines;
    workers_.run(static_cast<int>(experiences_.size()), [&](int worker) {
        if (worker > 0) {
            helpers.search(worker, request, *table_, experiences_[worker]);
            return;
        }
        const SetOnExit stop_helpers{helpers.done};
        lines = RootSearch(request, *table_, experiences_.front(), budget).run(report);
        for (SearchResult& line : lines) {
            line.nodes = budget.nodes() + helpers.nodes;
            line.elapsed = budget.elapsed();
        }
    });
    return lines;
}

}  // namespace parlor::chess::strong
