#pragma once

#include "editor/solids/solid_fields.h"

#include <QAbstractButton>
#include <QLabel>

namespace burin {

class LatePlace;

/// The lights of the first selected solid. A change gives them to all that are selected.
class LightList : public QWidget {
    Q_OBJECT
public:
    explicit LightList(Editor& editor);

    void refresh(const SelectedSolids& solids);

private:
    using Change = std::function<void(Light&, double)>;

    struct Entry {
        QWidget* widget;
        std::function<void(const Light&)> display;
    };

    Entry newEntry(std::size_t index);
    void commit(const LightsChange& change, MergeToken token = 0);

    Editor& m_editor;
    QLabel* m_title;
    QAbstractButton* m_add;
    std::vector<LatePlace*> m_places; ///< One for each light that there may be.
    std::vector<Entry> m_entries;
};

} // namespace burin
