#pragma once

#include <cstdint>
#include <functional>
#include <new>
#include <vector>

#include "chess/engine/human/network.hpp"

namespace parlor::chess::tools {

/// A choice that a person made.
struct Example {
    human::Question question;
    /// In nats, for each move of the question and then for any others, which the network does not score.
    /// Empty for none.
    std::vector<float> head_starts;
    std::size_t chosen = 0;
};

/// How well some choices were foreseen.
struct Fit {
    double loss = 0;  ///< the sum of the log-losses, in nats
    std::size_t matches = 0;
    std::size_t choices = 0;

    Fit& operator+=(const Fit& other);
    double log_loss() const { return loss / static_cast<double>(choices); }
    double percent_matched() const {
        return 100 * static_cast<double>(matches) / static_cast<double>(choices);
    }
};

/// Fills in the example with a number. It is called from several threads at once.
using ExampleSource = std::function<void(std::size_t number, Example& example)>;

/// A `human::Network` in floating point, fitted by AdamW to the log-loss.
class Learner {
public:
    explicit Learner(int vocabulary);

    struct Schedule {
        std::size_t batch;
        float rate;   ///< at its highest; it falls in a straight line to nothing at the last step
        float decay;  ///< of each row's weights, times the rate
        int passes;
    };

    /// `after_pass` is told how well the examples were foreseen while they were learnt.
    void learn(const ExampleSource& source, std::size_t examples, const Schedule& schedule,
               const std::function<void(const Fit&)>& after_pass);

    /// What `human::Network` reads.
    std::vector<std::uint8_t> rounded() const;

private:
    /// Starts a vector on a cache line, so that no row is split between more of them than it must be.
    template <class T>
    struct Aligned {
        using value_type = T;
        static constexpr std::align_val_t line{64};

        T* allocate(std::size_t count) { return static_cast<T*>(operator new(count * sizeof(T), line)); }
        void deallocate(T* memory, std::size_t /*count*/) { operator delete(memory, line); }
        bool operator==(const Aligned&) const = default;
    };
    using Numbers = std::vector<float, Aligned<float>>;

    void step(std::size_t first, std::size_t last, float rate, const Schedule& schedule);

    std::size_t row_weights_;
    Numbers weights_;
    std::vector<Numbers> gradients_;  ///< one for each share of a batch
    Numbers momentum_;
    Numbers variance_;
};

}  // namespace parlor::chess::tools
