#pragma once

#include <emscripten/val.h>

#include "text/formats.hpp"

namespace parlor::web {

class WebFormats : public text::Formats {
public:
    /// `calls` is a `FormatCalls`.
    explicit WebFormats(emscripten::val calls) : calls_(std::move(calls)) {}

    std::vector<std::string> system_languages() const override;
    void use_language(std::string_view code, bool chosen) override;
    std::string number(double value, int decimals) const override;
    std::string date(std::chrono::local_seconds time, text::DateStyle style) const override;
    std::vector<std::string> graphemes(std::string_view text) const override;

private:
    emscripten::val calls_;
};

}  // namespace parlor::web
