#pragma once

#include "ui/inspector/inspector_section.h"

#include <functional>

namespace burin {

class Editor;
struct BucketOptions;

/// The bucket's options. It shows while that tool is in hand.
class BucketSection : public InspectorSection {
    Q_OBJECT
public:
    explicit BucketSection(Editor& editor);

private:
    void addSourceRows();
    void addPixelRows();
    void change(const std::function<void(BucketOptions&)>& edit);
    void refresh();

    Editor& m_editor;
    std::vector<std::function<void(const BucketOptions&)>> m_displays;
};

} // namespace burin
