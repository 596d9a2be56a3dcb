#include "qt/host/view.hpp"

#include <QMetaProperty>
#include <QQmlComponent>

#include "qt/host/components.hpp"
#include "qt/host/view_list.hpp"

namespace parlor::qt {
namespace {

QString drawing_of(const json::Json& json) {
    const QString type = QString::fromStdString(json.at(json::type_member).get_ref<const std::string&>());
    return type.endsWith("View") ? type.chopped(4) : type;
}

QVariant plain_value(const json::Json& json) {
    if (json.is_array()) {
        QVariantList items;
        std::ranges::transform(json, std::back_inserter(items), plain_value);
        return items;
    }
    if (json.is_string()) {
        return QString::fromStdString(json.get_ref<const std::string&>());
    }
    if (json.is_boolean()) {
        return json.get<bool>();
    }
    return json.is_number_integer() ? QVariant(json.get<int>()) : QVariant(json.get<double>());
}

}  // namespace

View* View::create(const json::Json& json, QObject& parent) {
    auto* view = qobject_cast<View*>(component_named(drawing_of(json) + "View", parent).create());
    view->setParent(&parent);
    view->assign(json, json::Json());
    return view;
}

void View::assign(const json::Json& json, const json::Json& before) {
    if (drawing_.isEmpty()) {
        drawing_ = drawing_of(json);
    }
    // Both have the type's name first, and then the same fields in the same order.
    const auto& fields = json.get_ref<const json::Json::object_t&>();
    const auto* earlier = before.get_ptr<const json::Json::object_t*>();
    for (std::size_t place = 1; place < fields.size(); ++place) {
        const auto& [name, value] = fields.data()[place];
        const json::Json& was = earlier == nullptr ? before : earlier->data()[place].second;
        if (earlier == nullptr || was != value) {
            assign_field(name.c_str(), value, was);
        }
    }
    setPresent(true);
}

void View::follow(json::Json json) {
    assign(json, followed_);
    followed_ = std::move(json);
}

void View::setPresent(bool present) {
    if (present != std::exchange(present_, present)) {
        emit presentChanged();
    }
}

void View::assign_field(const char* name, const json::Json& value, const json::Json& before) {
    const QMetaProperty field = metaObject()->property(metaObject()->indexOfProperty(name));
    if (!field.metaType().flags().testFlag(QMetaType::PointerToQObject)) {
        field.write(this, plain_value(value));
        return;
    }
    auto* held = field.read(this).value<QObject*>();
    auto* view = qobject_cast<View*>(held);
    if (auto* list = qobject_cast<ViewList*>(held)) {
        list->assign(value, before);
    } else if (field.isWritable() &&
               (view == nullptr || value.is_null() || view->drawing() != drawing_of(value))) {
        // Only a field that can hold a view of any type is writable.
        field.write(this, QVariant::fromValue(value.is_null() ? nullptr : create(value, *this)));
        if (view != nullptr) {
            view->deleteLater();
        }
    } else if (value.is_null()) {
        view->setPresent(false);
    } else {
        view->assign(value, before);
    }
}

}  // namespace parlor::qt
