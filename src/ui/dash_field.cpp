#include "ui/dash_field.h"

#include "document/wording.h"
#include "editor/dash_presets.h"
#include "ui/list_field.h"
#include "ui/specimens.h"

namespace burin {
namespace {

class DashField : public ListField {
public:
    DashField(Editor& editor, const Attribute& attribute) : ListField(editor, attribute) {
        button()->setIconSize(kDashPictureSize);
    }

protected:
    void display() override {
        button()->setText(reading().mixed ? AttributeField::tr("Mixed") : QString());
        button()->setIcon(dashPicture(reading().style->stroke));
    }

    void openList() override {
        constexpr int kLength = 104;
        auto* popup = new ListPopup(button(), false, {kLength + 2 * kGap, kDashPictureSize.height()});
        for (const DashPreset& preset : dashPresets())
            popup->add(translated(preset.label), dashPicture({.dash = preset.dashFor({})}, kLength));
        const DashPreset* current = presetOf(reading().style->stroke);
        open(popup, current ? current - dashPresets().data() : -1, [](int row) {
            return [row](Style& style) { style.stroke.dash = dashPresets()[row].dashFor(style.stroke); };
        });
    }
};

} // namespace

AttributeField* newDashField(Editor& editor, const Attribute& attribute) {
    return new DashField(editor, attribute);
}

} // namespace burin
