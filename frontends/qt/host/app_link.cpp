#include "qt/host/app_link.hpp"

#include <QFile>
#include <QQmlComponent>
#include <QQmlEngine>

#include "native/files/disk_files.hpp"
#include "qt/host/view_list.hpp"

namespace parlor::qt {
namespace {

template <class T>
json::Json json_of(const T& value) {
    json::Json json;
    json::write_value(json, value);
    return json;
}

}  // namespace

AppLink& AppLink::of(QQmlEngine& engine) {
    // Importing the module registers its types.
    if (qmlTypeId("Parlor.Host", 1, 0, "App") < 0) {
        QQmlComponent(&engine).setData("import Parlor.Host\nView {}", {});
    }
    return *engine.singletonInstance<AppLink*>(qmlTypeId("Parlor.Host", 1, 0, "App"));
}

void AppLink::press(const QString& key) {
    emit acted(input::Press{key.toStdString()});
}

void AppLink::choose(const QString& key, int value) {
    emit acted(input::Choose{key.toStdString(), value});
}

void AppLink::edit(const QString& key, const QString& text) {
    emit acted(input::Edit{key.toStdString(), text.toStdString()});
}

void AppLink::pressKey(const QString& key, int name, bool shift) {
    emit acted(input::KeyPress{key.toStdString(), static_cast<input::KeyName>(name), shift});
}

void AppLink::dropFile(const QUrl& file) {
    emit acted(Dropped{DiskFiles::file_at(QFile::encodeName(file.toLocalFile()).toStdString())});
}

void AppLink::dropText(const QString& text) {
    emit acted(Dropped{pasted_text(text.toStdString())});
}

void AppLink::show_views(const ui::Update& update) {
    for (const ui::ScreenView& screen : update.screens) {
        if (const auto known = screens_.find(screen.key); known != screens_.end()) {
            known->second->follow(json_of(screen));
        } else {
            screens_[screen.key] = View::create(json_of(screen), *this);
        }
    }
    if (!update.window) {
        return;
    }
    // A screen that was opened and covered in one action has had no view yet.
    for (const auto* layers : {&update.window->pages, &update.window->dialogs}) {
        for (const ui::Layer& layer : *layers) {
            if (!screens_.contains(layer.key)) {
                screens_[layer.key] = View::create(json_of(ui::ScreenView{layer.key}), *this);
            }
        }
    }
    if (window_ == nullptr) {
        window_ = View::create(json_of(*update.window), *this);
    } else {
        window_->follow(json_of(*update.window));
    }
    // Each screen's view goes when its layer does, which may be after an animation.
    for (const char* list : {"pages", "dialogs"}) {
        for (const QVariant& item : window_->property(list).value<ViewList*>()->items()) {
            auto* layer = item.value<View*>();
            const int key = layer->property("key").toInt();
            if (View* view = screens_.at(key); view->parent() == this) {
                view->setParent(layer);
                connect(view, &QObject::destroyed, this, [this, key] { screens_.erase(key); });
            }
        }
    }
}

void AppLink::play(const ui::AnyView& effect) {
    if (const auto* speech = effect.as<ui::Speech>()) {
        emit spoke(QString::fromStdString(speech->text));
    } else if (const auto* notice = effect.as<ui::Notice>()) {
        emit noticed(QString::fromStdString(notice->text), notice->milliseconds);
    } else if (const auto* animation = effect.as<ui::Animation>();
               animation && screens_.contains(animation->screen)) {
        if (auto* content = screens_[animation->screen]->property("content").value<View*>()) {
            View* view = View::create(json_of(animation->effect), *this);
            // It lasts for as long as QML holds on to it.
            view->setParent(nullptr);
            QQmlEngine::setObjectOwnership(view, QQmlEngine::JavaScriptOwnership);
            qmlEngine(this)->newQObject(view);
            emit content->animated(view);
        }
    }
}

}  // namespace parlor::qt
