#pragma once

#include <functional>
#include <utility>

#include "screens/screen.hpp"
#include "store/merge.hpp"

namespace parlor {

/// Merges the entries of a backup file into the player's data.
using Importer = std::function<storage::MergeSummary(storage::Entries)>;

/// Exports all of the player's data as a backup file, and imports one.
class YourDataScreen : public ui::Screen {
public:
    YourDataScreen(ui::Context& context, Importer importer)
        : Screen(context), importer_(std::move(importer)) {}

    std::string title() const override { return tr("your data"); }
    synth::Piece music() const override { return synth::Piece::Options; }
    ui::AnyView render(ui::Controls& controls) override;

private:
    void import_file(const File& file);
    ui::PlainDialog summary_view(const storage::MergeSummary& summary) const;
    ui::Control done_button(ui::Controls& controls);

    Importer importer_;
};

/// Has the player save a backup file of all that is in memory, whether or not it has reached the disk.
void export_backup(ui::Screen& screen, ui::Handler on_saved = {});

}  // namespace parlor
