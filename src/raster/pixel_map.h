#pragma once

#include "base/color.h"

#include <cstddef>
#include <utility>
#include <vector>

namespace burin::raster {

/// A hash table from pixels to numbers above zero.
class PixelMap {
public:
    struct Slot {
        Pixel pixel = 0;
        std::uint32_t number = 0; ///< Zero while the slot is free.
    };

    std::size_t size() const { return m_size; }

    /// Zero where the pixel has none.
    std::uint32_t operator[](Pixel pixel) const { return m_slots[placeOf(pixel)].number; }

    /// Raises the pixel's number by `amount`, which is above zero.
    void add(Pixel pixel, std::uint32_t amount) {
        Slot& slot = m_slots[placeOf(pixel)];
        m_size += slot.number == 0 ? 1 : 0;
        slot = {pixel, slot.number + amount};
        if (4 * m_size > m_slots.size())
            grow();
    }

    std::vector<Slot> entries() const {
        std::vector<Slot> taken = m_slots;
        std::erase_if(taken, [](Slot slot) { return slot.number == 0; });
        return taken;
    }

private:
    std::size_t placeOf(Pixel pixel) const {
        const std::size_t mask = m_slots.size() - 1;
        std::size_t place = pixel * 0x9e3779b97f4a7c15U >> 40 & mask;
        while (m_slots[place].number != 0 && m_slots[place].pixel != pixel)
            place = (place + 1) & mask;
        return place;
    }

    void grow() {
        for (const Slot slot : std::exchange(m_slots, std::vector<Slot>(2 * m_slots.size()))) {
            if (slot.number != 0)
                m_slots[placeOf(slot.pixel)] = slot;
        }
    }

    std::vector<Slot> m_slots = std::vector<Slot>(2048);
    std::size_t m_size = 0;
};

} // namespace burin::raster
