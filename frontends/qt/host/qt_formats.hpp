#pragma once

#include <QLocale>

#include "text/formats.hpp"

namespace parlor::qt {

class QtFormats : public text::Formats {
public:
    std::vector<std::string> system_languages() const override;
    void use_language(std::string_view code, bool chosen) override;
    std::string number(double value, int decimals) const override;
    std::string date(std::chrono::local_seconds time, text::DateStyle style) const override;
    std::vector<std::string> graphemes(std::string_view text) const override;

private:
    QLocale locale_;
};

}  // namespace parlor::qt
