#pragma once

#include <chrono>
#include <string>
#include <string_view>
#include <vector>

namespace parlor::text {

enum class DateStyle {
    /// 3/9/27
    Short,
    /// 3/9/27 12:00 PM
    ShortWithTime,
    /// Mar 9
    MonthAndDay,
    /// March 2027
    MonthAndYear,
    /// Tuesday
    Weekday,
};

/// What the platform knows of regions and of Unicode. All text is UTF-8.
class Formats {
public:
    virtual ~Formats() = default;

    /// The languages that the system asks for, best first, as tags such as "fr-CA".
    virtual std::vector<std::string> system_languages() const = 0;
    /// Sets the region of what follows. The system's own stands, unless the player has `chosen` a language
    /// that differs from the system's.
    virtual void use_language(std::string_view code, bool chosen) = 0;

    virtual std::string number(double value, int decimals) const = 0;
    virtual std::string date(std::chrono::local_seconds time, DateStyle style) const = 0;

    /// `text` in normal form C, cut into what a reader sees as single characters.
    virtual std::vector<std::string> graphemes(std::string_view text) const = 0;
};

}  // namespace parlor::text
