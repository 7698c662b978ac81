#pragma once

#include "editor/commands.h"

#include <QKeyCombination>

namespace burin {

/// Something about a text that a button or a key turns on and off.
struct TextSwitch {
    std::string_view key; ///< Also the name of its icon.
    Phrase label;
    QKeyCombination shortcut; ///< Key_unknown for none.
    std::string_view attributeKey;
    AttributeValue on = true;
    AttributeValue off = false;

    const Attribute& attribute() const { return *findAttribute(attributeKey); }

    /// A mixed value is off.
    bool isOn(const Reading& reading) const;
    StyleChange flipping(const Reading& reading) const;
};

std::span<const TextSwitch> textSwitches();

} // namespace burin
