#include "chess/play/thinker.hpp"

#include <utility>

namespace parlor::chess {

Thinker::Thinker(std::function<void()> on_answer)
    : on_answer_(std::move(on_answer)), worker_([this](const std::stop_token& closing) { work(closing); }) {}

Thinker::~Thinker() {
    cancel();
}

void Thinker::ask(Job job) {
    const std::scoped_lock lock(mutex_);
    ++latest_request_;
    stop_ = true;
    answer_.reset();
    waiting_ = std::move(job);
    wake_.notify_one();
}

std::optional<Thinker::Answer> Thinker::take() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(answer_, std::nullopt);
}

void Thinker::work(const std::stop_token& closing) {
    std::unique_lock lock(mutex_);
    while (wake_.wait(lock, closing, [this] { return waiting_ != nullptr; })) {
        const Job job = std::exchange(waiting_, nullptr);
        const std::uint64_t request = latest_request_;
        stop_ = false;
        lock.unlock();
        auto result = job(stop_);
        lock.lock();
        if (request == latest_request_) {
            answer_ = std::move(result);
            lock.unlock();
            on_answer_();
            lock.lock();
        }
    }
}

}  // namespace parlor::chess
