#pragma once

#include <functional>
#include <utility>

#include "app/backup_job.hpp"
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
    void take_part(const BackupPart& part);
    void finish_import();
    void refuse_import(std::string cause);
    ui::PlainDialog summary_view(const storage::MergeSummary& summary) const;

    /// What has come of a file that is being read. Nothing is merged until all of it has.
    struct Arrival {
        storage::Entries entries;
        double done = 0;
    };

    Importer importer_;
    Arrival arrival_;
    ui::JobSlot reading_{context().jobs};
};

/// Has the player save a backup file of all that is in memory, whether or not it has reached the disk.
void export_backup(ui::Screen& screen, ui::Handler on_saved = {});

}  // namespace parlor
