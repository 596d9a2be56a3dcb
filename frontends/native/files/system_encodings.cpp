#include "native/files/system_encodings.hpp"

#include <cstdint>
#include <memory>

#include <iconv.h>
#include <uchardet.h>

namespace parlor {
namespace {

class SystemEncodings : public text::Encodings {
public:
    std::string detect(std::string_view sample) const override {
        const std::unique_ptr<uchardet, void (*)(uchardet_t)> detector(uchardet_new(), uchardet_delete);
        uchardet_handle_data(detector.get(), sample.data(), sample.size());
        uchardet_data_end(detector.get());
        return uchardet_get_charset(detector.get());
    }

    std::optional<std::string> to_utf8(std::string_view bytes, const std::string& encoding) const override {
        constexpr auto failed = static_cast<std::size_t>(-1);
        constexpr std::size_t most_growth = 12;
        iconv_t converter = iconv_open("UTF-8", encoding.c_str());
        if (reinterpret_cast<std::intptr_t>(converter) == -1) {
            return std::nullopt;
        }
        std::string input(bytes);
        std::string text(bytes.size() * most_growth, '\0');
        char* from = input.data();
        char* to = text.data();
        std::size_t unread = input.size();
        std::size_t room = text.size();
        // The second call gives up a letter that was kept back in case an accent followed.
        const bool whole = iconv(converter, &from, &unread, &to, &room) != failed &&
                           iconv(converter, nullptr, nullptr, &to, &room) != failed;
        iconv_close(converter);
        text.resize(text.size() - room);
        return whole ? std::optional(text) : std::nullopt;
    }
};

}  // namespace

const text::Encodings& system_encodings() {
    static const SystemEncodings encodings;
    return encodings;
}

bool is_encoding(const std::string& name) {
    return !name.empty() && system_encodings().to_utf8("", name).has_value();
}

}  // namespace parlor
