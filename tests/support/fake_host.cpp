#include "support/fake_host.hpp"

#include <algorithm>
#include <sstream>

#include <fmt/format.h>

#include "chess/screens/analysis/analysis_jobs.hpp"
#include "chess/screens/learn/learn_jobs.hpp"
#include "host/shelved_file.hpp"
#include "native/files/system_encodings.hpp"
#include "native/files/unpacking_stream.hpp"
#include "store/shelf.hpp"

namespace parlor::testing {

std::string FakeFormats::number(double value, int decimals) const {
    std::string digits = fmt::format("{:.{}f}", value, decimals);
    const std::size_t sign = value < 0 ? 1 : 0;
    for (std::size_t end = std::min(digits.find('.'), digits.size()); end > sign + 3;) {
        digits.insert(end -= 3, ",");
    }
    return digits;
}

std::string FakeFormats::date(std::chrono::local_seconds time, text::DateStyle style) const {
    const auto day = std::chrono::floor<std::chrono::days>(time);
    const std::chrono::year_month_day date(day);
    const std::chrono::hh_mm_ss clock(time - day);
    return fmt::format("{}-{:02}-{:02}", static_cast<int>(date.year()), static_cast<unsigned>(date.month()),
                       static_cast<unsigned>(date.day())) +
           (style == text::DateStyle::ShortWithTime
                ? fmt::format(" {:02}:{:02}", clock.hours().count(), clock.minutes().count())
                : "");
}

std::vector<std::string> FakeFormats::graphemes(std::string_view text) const {
    std::vector<std::string> parts;
    for (const char byte : text) {
        if (parts.empty() || (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U) {
            parts.emplace_back();
        }
        parts.back() += byte;
    }
    return parts;
}

void FakeHost::cancel_job(int id) {
    std::erase_if(jobs, [id](const JobOrder& order) { return order.id == id; });
}

void FakeHost::save(storage::Transaction transaction) {
    transactions.push_back(std::move(transaction));
    write();
}

JobTable hurried_jobs() {
    JobTable jobs = portable_jobs();
    jobs.add<chess::study::LinesRequest>([](chess::study::LinesRequest request, const JobContext& context) {
        request.nodes = 5000;
        return run_job(request, context);
    });
    jobs.add<chess::learn::RefutationRequest>(
        [](chess::learn::RefutationRequest request, const JobContext& context) {
            request.nodes = 5000;
            return run_job(request, context);
        });
    jobs.add<chess::learn::RulingRequest>([](chess::learn::RulingRequest request, const JobContext& context) {
        request.nodes = 5000;
        return run_job(request, context);
    });
    return jobs;
}

void FakeHost::write() {
    for (; obstacle == storage::Obstacle::None && written < transactions.size(); ++written) {
        for (const auto& [key, value] : transactions[written].changes) {
            if (value && is_shelf_key(key)) {
                disk[std::string(shelf_handle_prefix) + key.name] = *value;
                stored[key] = "";
            } else if (value) {
                stored[key] = *value;
            } else {
                stored.erase(key);
            }
        }
    }
    answers.emplace_back(Saved{written == 0 ? 0 : transactions[written - 1].number, obstacle});
}

void FakeHost::pick_file(int request, const FileKind& /*kind*/) {
    answers.emplace_back(FileAnswer{request, std::exchange(picked, std::nullopt)});
}

void FakeHost::export_file(int request, const FileKind& /*kind*/, const std::string& name,
                           std::string contents) {
    export_name_ = name;
    export_contents_ = std::move(contents);
    if (asks_before_replacing && disk.contains(name)) {
        answers.emplace_back(FileAnswer{.request = request, .file = File{name, name}, .exists = true});
    } else {
        replace_file(request);
    }
}

void FakeHost::replace_file(int request) {
    if (export_error.empty()) {
        disk[export_name_] = export_contents_;
    }
    answers.emplace_back(FileAnswer{request, File{export_name_, export_name_}, export_error});
}

std::optional<std::string> FakeHost::find(std::string_view file_name) const {
    const std::string path = "/usr/games/" + std::string(file_name);
    return is_program(path) ? std::optional(path) : std::nullopt;
}

File FakeHost::add_file(const std::string& path, std::string contents) {
    picked = File{.name = path.substr(path.rfind('/') + 1), .handle = path, .bytes = contents.size()};
    disk[path] = std::move(contents);
    return *picked;
}

void FakeHost::run_job() {
    const JobOrder order = std::move(jobs.front());
    jobs.pop_front();
    const std::atomic<bool> stop = false;
    const auto report = [&](std::string progress) {
        answers.emplace_back(JobEvent{order.id, JobState::Running, std::move(progress)});
    };
    answers.emplace_back(job_table.run(order, {stop, *this, {}, report}));
}

Unpacked FakeHost::unpack(const File& file, const UnpackTerms& terms) const {
    const auto packed = open(file);
    UnpackingStream in(*packed, terms);
    std::string text;
    for (char byte = 0; in.get(byte);) {
        if (terms.take) {
            terms.take({&byte, 1});
        } else {
            text += byte;
        }
    }
    disk["unpacked"] = text;
    return {{.name = file.name, .handle = "unpacked", .bytes = text.size()}, in.fault()};
}

const text::Encodings& FakeHost::encodings() const {
    return system_encodings();
}

std::unique_ptr<std::istream> FakeHost::open_handle(const std::string& handle) const {
    const auto file = disk.find(handle);
    auto stream = std::make_unique<std::istringstream>(file == disk.end() ? "" : file->second);
    stream->setstate(file == disk.end() ? std::ios::failbit : std::ios::goodbit);
    return stream;
}

}  // namespace parlor::testing
