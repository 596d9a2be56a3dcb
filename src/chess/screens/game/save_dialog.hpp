#pragma once

#include <string>

#include "chess/play/match.hpp"
#include "screens/screen.hpp"

namespace parlor::chess {

/// Asks for a name, and before overwriting a slot that has it, and then saves a match.
class SaveDialog : public ui::Screen {
public:
    SaveDialog(ui::Context& context, Match match);

    ui::AnyView render(ui::Controls& controls) override;

private:
    std::string suggested_name() const;
    std::string name() const { return text::clean_name(typed_.text, context().host.formats()); }
    bool is_taken(const std::string& slot) const;
    void submit();
    void ask_to_overwrite();
    void save();

    Match match_;
    text::TypedName typed_;
};

}  // namespace parlor::chess
