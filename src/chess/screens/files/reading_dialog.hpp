#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "screens/screen.hpp"

namespace parlor::chess {

/// Asks how a file or a game is to be read.
class ReadingDialog : public ui::Screen {
public:
    struct Question {
        std::string title;
        std::string message;
        /// The key of each is the answer.
        std::vector<ui::Control> options;
    };
    using AnswerHandler = std::function<void(const std::string& key)>;

    ReadingDialog(ui::Context& context, Question question, AnswerHandler on_answer)
        : Screen(context, Kind::Dialog), question_(std::move(question)), on_answer_(std::move(on_answer)) {}

    ui::AnyView render(ui::Controls& controls) override;

private:
    Question question_;
    AnswerHandler on_answer_;
};

/// Answered by the name of an encoding.
ReadingDialog::Question which_encoding(const text::Translator& text, std::string_view present);

/// Answered by one of `codes`, which have spaces between them.
ReadingDialog::Question which_language(const text::Translator& text, std::string_view codes);

}  // namespace parlor::chess
