#include "app/your_data_screen.hpp"

#include <istream>

#include "app/saving_notices.hpp"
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
    if (auto contents = storage::encode_backup(context.store.entries())) {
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
    auto entries = storage::read_backup(*context().host.files().open(file));
    if (!entries) {
        open_dialog([this, cause = backup_refusal(context().text, entries.error().kind, file.name)](
                        ui::Controls& controls) {
            return ui::PlainDialog{
                .title = tr("nothing was imported"), .message = cause, .buttons = {done_button(controls)}};
        });
        return;
    }
    open_dialog([this, summary = importer_(std::move(*entries))](ui::Controls& controls) {
        ui::PlainDialog view = summary_view(summary);
        view.buttons = {done_button(controls)};
        return view;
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

ui::Control YourDataScreen::done_button(ui::Controls& controls) {
    return controls.button({.key = "done", .label = tr("done"), .primary = true, .focused = true},
                           closing_dialog());
}

}  // namespace parlor
