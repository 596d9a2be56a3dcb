#include "app/your_data_screen.hpp"

#include "app/saving_notices.hpp"
#include "host/shelved_file.hpp"
#include "store/backup_file.hpp"

namespace parlor {
namespace {

FileKind backup_file_kind(const text::Translator& text, std::string title) {
    return {std::move(title), text.tr("Parlor backups"), "json"};
}

std::string backup_refusal(const text::Translator& text, storage::BackupError::Kind kind,
                           const std::string& name) {
    using Kind = storage::BackupError::Kind;
    switch (kind) {
        case Kind::Unreadable:
            return text.tr("“{0}” could not be read.", name);
        case Kind::Foreign:
            return text.tr("“{0}” is not a Parlor backup.", name);
        case Kind::Cut:
            return text.tr("“{0}” is cut short. Copy or export it again.", name);
        case Kind::Damaged:
            return text.tr("“{0}” has been damaged or altered since it was exported.", name);
        case Kind::NewerVersion:
            return text.tr("“{0}” is from a newer version of Parlor. Update Parlor to import it.", name);
        case Kind::TooLarge:
            return text.tr("“{0}” is too large: a backup holds at most {1} MiB and {2} items.", name,
                           static_cast<int>(storage::largest_backup_mebibytes),
                           static_cast<int>(storage::most_backup_entries));
    }
    return {};
}

}  // namespace

void export_backup(ui::Screen& screen, ui::Handler on_saved) {
    ui::Context& context = screen.context();
    const std::chrono::year_month_day today(
        std::chrono::floor<std::chrono::days>(context.host.local(context.host.now())));
    const std::string name = fmt::format("parlor-backup-{:04}-{:02}-{:02}.json", int(today.year()),
                                         unsigned(today.month()), unsigned(today.day()));
    int unreadable = 0;
    if (auto contents =
            storage::encode_backup(entries_with_shelf(context.store, context.host.files(), unreadable))) {
        if (unreadable > 0) {
            context.effects.notify(
                screen.tr("Some imported games are damaged or missing, and are left out."));
        }
        screen.export_file(backup_file_kind(context.text, screen.tr("export your data")), name,
                           std::move(*contents), std::move(on_saved));
    } else {
        context.effects.notify(backup_refusal(context.text, contents.error().kind, name));
    }
}

ui::AnyView YourDataScreen::render(ui::Controls& controls) {
    const auto pick = [this] {
        pick_file(backup_file_kind(context().text, tr("import a backup")),
                  [this](const File& file) { import_file(file); });
    };
    ui::Blocks blocks{
        ui::HeadingBlock{trc("a heading", "export")},
        ui::TextBlock{
            tr("A backup is one file with all your saved games, scores, records and options. Keep it "
               "safe, or take it to another device.")},
        ui::ButtonsBlock{{controls.button(
            {.key = "exportData", .label = tr("export your data"), .primary = true, .focused = true},
            [this] { export_backup(*this); })}},
        ui::HeadingBlock{trc("a heading", "import")},
        ui::TextBlock{
            tr("Importing adds a backup to what is here. Nothing is lost, and nothing is counted twice.")},
        ui::ButtonsBlock{{controls.button({.key = "importData", .label = tr("import a backup")}, pick)}},
    };
    if (const storage::Obstacle obstacle = context().saving.obstacle(); obstacle != storage::Obstacle::None) {
        blocks.insert(blocks.begin(),
                      ui::TextBlock{obstacle_notice(context().text, obstacle), ui::Tone::Warning});
    }
    return ui::PlainPage{.blocks = std::move(blocks), .read_out = true};
}

void YourDataScreen::import_file(const File& file) {
    open_dialog(
        [this, name = file.name](ui::Controls& controls) {
            return ui::PlainDialog{.title = tr("importing"),
                                   .blocks = {ui::ProgressBlock{tr("Reading “{0}”…", name), arrival_.done}},
                                   .buttons = {cancel_button(controls)}};
        },
        [this] {
            reading_.cancel();
            arrival_ = {};
        });
    const auto on_last_part = [this, name = file.name](const BackupPart& part) {
        if (part.fault) {
            refuse_import(backup_refusal(context().text, *part.fault, name));
        } else {
            take_part(part);
            finish_import();
        }
    };
    reading_.start(
        BackupRequest{file}, on_last_part,
        [this](const std::string& cause) { refuse_import(tr("The file could not be read: {0}", cause)); },
        [this](const BackupPart& part) { take_part(part); });
}

void YourDataScreen::take_part(const BackupPart& part) {
    arrival_.entries.merge(storage::decode_backup(part.entries).value());
    arrival_.done = part.done;
}

void YourDataScreen::finish_import() {
    close_dialogs();
    drop_damaged_copies(context().store, context().host.files(), arrival_.entries);
    open_dialog([this, summary = importer_(std::exchange(arrival_, {}).entries)](ui::Controls& controls) {
        ui::PlainDialog view = summary_view(summary);
        view.buttons = {done_button(controls)};
        return view;
    });
}

void YourDataScreen::refuse_import(std::string cause) {
    arrival_ = {};
    close_dialogs();
    open_dialog([this, message = std::move(cause)](ui::Controls& controls) {
        return ui::PlainDialog{
            .title = tr("nothing was imported"), .message = message, .buttons = {done_button(controls)}};
    });
}

ui::PlainDialog YourDataScreen::summary_view(const storage::MergeSummary& summary) const {
    if (summary.added + summary.combined == 0) {
        return {.title = tr("nothing new"), .message = tr("Everything in this backup is here already.")};
    }
    std::string message = tr("Saving…");
    if (context().saving.all_saved()) {
        message = tr("The backup has been added to your data.");
    } else if (context().saving.obstacle() != storage::Obstacle::None) {
        message = tr("The backup has been added, but nothing is being saved. Keep the file.");
    }
    const auto figure = [this](std::string name, std::size_t count) {
        return ui::Figure{std::move(name), context().host.formats().number(static_cast<double>(count), 0)};
    };
    return {.title = tr("imported"),
            .message = message,
            .blocks = {ui::FiguresBlock{{figure(trc("imported items", "new"), summary.added),
                                         figure(trc("imported items", "merged"), summary.combined),
                                         figure(trc("imported items", "already here"), summary.known)}}}};
}

}  // namespace parlor
