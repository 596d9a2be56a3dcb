#pragma once

#include <memory>
#include <string_view>
#include <utility>

#include "base/json.hpp"

namespace parlor::ui {

/// Holds a view or an effect of any type, or nothing. A front end chooses how to draw it by the type's name.
class AnyView {
public:
    AnyView() = default;

    template <HasFields View>
    AnyView(View view) : held_(std::make_shared<const Holder<View>>(std::move(view))) {}

    explicit operator bool() const { return held_ != nullptr; }

    /// Null unless it holds a `View`.
    template <HasFields View>
    const View* as() const {
        const auto* holder = dynamic_cast<const Holder<View>*>(held_.get());
        return holder == nullptr ? nullptr : &holder->view;
    }

    void write(json::Json& json) const {
        if (held_) {
            held_->write(json);
        }
    }

    bool operator==(const AnyView& other) const {
        return held_ == other.held_ || (held_ && held_->equals(other));
    }

private:
    struct Held {
        virtual ~Held() = default;
        virtual void write(json::Json& json) const = 0;
        virtual bool equals(const AnyView& other) const = 0;
    };

    template <class View>
    struct Holder final : Held {
        explicit Holder(View held) : view(std::move(held)) {}

        void write(json::Json& json) const override { json::write_value(json, view); }
        bool equals(const AnyView& other) const override {
            const View* same_type = other.as<View>();
            return same_type != nullptr && *same_type == view;
        }

        View view;
    };

    std::shared_ptr<const Held> held_;
};

}  // namespace parlor::ui

template <>
struct parlor::json::Codec<parlor::ui::AnyView> {
    static void write(Json& json, const ui::AnyView& view) { view.write(json); }
};
