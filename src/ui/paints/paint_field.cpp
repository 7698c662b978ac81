#include "ui/paints/paint_field.h"

#include "document/wording.h"
#include "ui/controls/drop_list.h"
#include "ui/controls/late_place.h"
#include "ui/icons.h"
#include "ui/paints/paint_kinds.h"
#include "ui/paints/paint_picker.h"

#include <QPainter>

namespace burin {
namespace {

/// Shows a paint, and opens a gallery.
class PaintButton : public DropButton {
public:
    void setPaint(const Paint& paint, bool mixed) {
        m_sample.setPaint(paint, mixed);
        update();
    }

protected:
    void paintEvent(QPaintEvent* event) override {
        DropButton::paintEvent(event);
        QPainter painter(this);
        painter.setOpacity(isEnabled() ? 1 : 0.35);
        m_sample.draw(painter, rect().adjusted(4, 4, -24, -4), {});
    }

private:
    PaintSample m_sample;
};

class PaintField : public AttributeField {
protected:
    PaintField(Editor& editor, const Attribute& attribute)
        : AttributeField(editor, attribute),
          m_target{editor, attribute, [this](const PaintChange& change) { preview(ofStyle(change)); },
                   [this] { dropPreview(); },
                   [this](const PaintChange& change, MergeToken token) { commit(ofStyle(change), token); }},
          m_kinds(new PaintKinds(m_target)) {}

    const PaintTarget& target() const { return m_target; }
    PaintKinds* kinds() const { return m_kinds; }

    /// That of the reading first.
    std::vector<Paint> shownPaints() const {
        std::vector paints{value<Paint>()};
        for (const Shared<Style>& style : reading().others)
            paints.push_back(std::get<Paint>(attribute().get(*style)));
        return paints;
    }

    PaintPicker* newPicker(PaintPicker::Form form) {
        auto* picker = new PaintPicker(key(), sectionTitle(attribute().section), form);
        connect(picker, &PaintPicker::changed, this, m_target.commit);
        return picker;
    }

    void opensGallery(QAbstractButton* button) {
        m_target.describe(button, "gallery", AttributeField::tr("Kinds of paint, and hatches"));
        connect(button, &QAbstractButton::clicked, this, [this, button] {
            m_kinds->display(shownPaints());
            m_kinds->openGallery(button);
        });
    }

private:
    StyleChange ofStyle(const PaintChange& change) const {
        return [&held = attribute(), change](Style& style) {
            Paint paint = std::get<Paint>(held.get(style));
            change(paint);
            held.set(style, paint);
        };
    }

    PaintTarget m_target;
    PaintKinds* m_kinds;
};

/// A stroke's is its colour; a fill's opens the gallery.
class BarPaintField : public PaintField {
public:
    BarPaintField(Editor& editor, const Attribute& attribute) : PaintField(editor, attribute) {
        layout()->addWidget(kinds());
        kinds()->hide();
        if (attribute.section == Attribute::Section::Stroke) {
            m_picker = newPicker(PaintPicker::Form::Compact);
            layout()->addWidget(m_picker);
        } else {
            m_button = new PaintButton;
            m_button->setFixedWidth(72);
            opensGallery(m_button);
            layout()->addWidget(m_button);
        }
    }

protected:
    void display() override {
        if (m_picker)
            m_picker->setPaint(value<Paint>(), reading().mixed);
        else
            m_button->setPaint(value<Paint>(), reading().mixed);
        kinds()->display({value<Paint>()});
    }

private:
    PaintPicker* m_picker = nullptr;
    PaintButton* m_button = nullptr;
};

class InspectorPaintField : public PaintField {
public:
    InspectorPaintField(Editor& editor, const Attribute& attribute)
        : PaintField(editor, attribute), m_plainRow(new QWidget),
          m_picker(newPicker(PaintPicker::Form::ColorOnly)) {
        auto* content = new QWidget;
        layout()->addWidget(content);
        QVBoxLayout* column = newColumn(content, {}, kPaneSpacing);
        column->addWidget(kinds());
        column->addWidget(m_plainRow);
        QHBoxLayout* row = newRow(m_plainRow, {}, 0);
        QLabel* caption = newLabel(isStroke() ? translated(attribute.label) : AttributeField::tr("Colour"));
        caption->setMinimumWidth(kCaptionWidth + kGap);
        row->addWidget(caption);
        row->addWidget(m_picker, 1);
        if (isStroke()) {
            QToolButton* more = newButton(22, 18);
            more->setIcon(icon("open", Tint::Muted));
            opensGallery(more);
            row->addSpacing(2);
            row->addWidget(more);
        }
        column->addWidget(m_panePlace);
    }

protected:
    void display() override {
        const std::vector<Paint> paints = shownPaints();
        kinds()->display(paints);
        const auto shared = kinds()->sharedKind();
        bool hasPane = false;
        for (auto& [kind, create, pane] : m_panes) {
            if (kind == shared) {
                if (!pane)
                    m_panePlace->add(pane = create(target()));
                pane->display(paints);
                hasPane = true;
            }
            if (pane)
                pane->setVisible(kind == shared);
        }
        m_panePlace->setVisible(hasPane);
        kinds()->setVisible(hasPane || !isStroke());
        m_plainRow->setVisible(!hasPane);
        m_picker->setPaints(paints);
    }

private:
    struct Pane {
        PaintKind kind;
        PaintPane* (*create)(const PaintTarget&);
        PaintPane* widget = nullptr; ///< Until it is first shown.
    };

    bool isStroke() const { return attribute().section == Attribute::Section::Stroke; }

    QWidget* m_plainRow;
    PaintPicker* m_picker;
    LatePlace* m_panePlace = new LatePlace;
    std::vector<Pane> m_panes{{PaintKind::Hatch, newHatchPane},
                              {PaintKind::Tile, newTilePane},
                              {PaintKind::Linear, newGradientPane},
                              {PaintKind::Corners, newCornersPane},
                              {PaintKind::Image, newImagePane}};
};

} // namespace

AttributeField* newPaintField(Editor& editor, const Attribute& attribute, bool compact) {
    if (compact)
        return new BarPaintField(editor, attribute);
    return new InspectorPaintField(editor, attribute);
}

} // namespace burin
