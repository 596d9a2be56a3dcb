#include "cli/chess/search_thread.hpp"

#include <utility>

namespace parlor::chess {

void SearchThread::start(Job job, bool held) {
    finish();
    stop_ = false;
    held_ = held;
    answered_ = false;
    worker_ = std::thread([this, job = std::move(job)] {
        const std::string answer = job(stop_);
        {
            std::unique_lock lock(mutex_);
            changed_.wait(lock, [this] { return !held_; });
        }
        set_and_notify(answered_, true);
        out_.write(answer);
    });
}

void SearchThread::release(std::optional<std::chrono::milliseconds> time) {
    if (!held_) {
        return;
    }
    set_and_notify(held_, false);
    if (time) {
        timer_ = std::thread([this, time] {
            std::unique_lock lock(mutex_);
            changed_.wait_for(lock, *time, [this] { return answered_; });
            stop_ = true;
        });
    }
}

void SearchThread::stop() {
    stop_ = true;
    finish();
}

void SearchThread::finish() {
    if (held_) {
        stop_ = true;
        set_and_notify(held_, false);
    }
    for (std::thread* thread : {&worker_, &timer_}) {
        if (thread->joinable()) {
            thread->join();
        }
    }
}

bool SearchThread::is_idle() {
    const std::scoped_lock lock(mutex_);
    return answered_ || !worker_.joinable();
}

void SearchThread::set_and_notify(bool& flag, bool value) {
    const std::scoped_lock lock(mutex_);
    flag = value;
    changed_.notify_all();
}

}  // namespace parlor::chess
