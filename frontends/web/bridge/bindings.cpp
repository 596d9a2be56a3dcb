// What the script may call. Actions, updates and jobs cross as JSON.

#include <charconv>

#include <emscripten/bind.h>
#include <nlohmann/json.hpp>

#include "app/app.hpp"
#include "web/bridge/downloaded_files.hpp"
#include "web/bridge/web_host.hpp"

namespace parlor::web {
namespace {

using emscripten::val;

template <class... Kinds>
void read_action(const json::Json& json, std::variant<Kinds...>& action) {
    const std::string type = json.at(json::type_member);
    if (!((type == Kinds::type_name && (action = json::read_value<Kinds>(json), true)) || ...)) {
        throw std::invalid_argument("no action is named " + type);
    }
}

/// `options` is a `LaunchOptions`.
Launch launch_from(const val& options) {
    Launch launch{.platform = json::decode<Platform>(options["platform"].as<std::string>())};
    const auto take = [&](const char* name, auto use) {
        constexpr std::size_t longest_shown = 40;
        if (const auto value = options[name].as<std::string>(); !value.empty() && !use(value)) {
            launch.not_understood = name + (value.size() <= longest_shown ? "=" + value : "");
        }
    };
    take("game", [&](const std::string& game) {
        launch.game = game;
        return game == "chess" || game == "wordmonger";
    });
    take("lang", [&](const std::string& code) {
        launch.language = text::find_language(code) != nullptr ? code : "";
        return !launch.language.empty();
    });
    take("seed", [&](const std::string& digits) {
        std::uint64_t seed = 0;
        const char* last = digits.data() + digits.size();
        const auto [end, error] = std::from_chars(digits.data(), last, seed);
        launch.seed = error == std::errc() && end == last ? std::optional(seed) : std::nullopt;
        return launch.seed.has_value();
    });
    take("challenge", [&](const std::string& code) {
        launch.game = "wordmonger/code/" + code;
        return true;
    });
    take("chess", [&](const std::string& code) {
        launch.game = "chess/look/" + code;
        return true;
    });
    take("friend", [&](const std::string& code) {
        launch.game = "chess/friend/" + code;
        return true;
    });
    if (const val bookmark = options["bookmark"]; !bookmark.isNull()) {
        launch.game = bookmark.as<std::string>();
    }
    return launch;
}

storage::Entries entries_from(const val& rows) {
    storage::Entries entries;
    for (const val& row : rows) {
        entries.emplace(storage::Key{row["collection"].as<std::string>(), row["name"].as<std::string>()},
                        row["value"].as<std::string>());
    }
    return entries;
}

class WebApp {
public:
    WebApp(const val& calls, const val& options, const val& rows, int obstacle)
        : host_(calls, options["address"].as<std::string>()),
          app_(host_, launch_from(options), entries_from(rows),
               {.obstacle = static_cast<storage::Obstacle>(obstacle)}) {}

    void dispatch(const std::string& text) {
        Action action;
        json::parse(text, [&](const json::Json& json) { read_action(json, action); });
        app_.dispatch(action);
    }

    std::string take_update() { return json::encode(app_.take_update()); }

private:
    WebHost host_;
    App app_;
};

std::string run_order(const std::string& order, const val& file_calls, const val& on_progress) {
    static const JobTable jobs = portable_jobs();
    // A job is cancelled by ending its Worker.
    const std::atomic<bool> stop = false;
    const BlobFiles files(file_calls);
    const auto send_progress = [&](const std::string& progress) { on_progress(progress); };
    return json::encode(jobs.run(json::decode<JobOrder>(order), {stop, files, {}, send_progress}));
}

EMSCRIPTEN_BINDINGS(parlor) {
    emscripten::class_<WebApp>("App")
        .constructor<const val&, const val&, const val&, int>()
        .function("dispatch", &WebApp::dispatch)
        .function("takeUpdate", &WebApp::take_update);
    emscripten::function("runJob", &run_order);
    emscripten::function("onDataFileNeeded", &on_data_file_needed);
    emscripten::function("addDataFile", &add_data_file);
}

}  // namespace
}  // namespace parlor::web
