#include "ui/inspector.h"

#include "base/limits.h"
#include "base/match.h"
#include "document/wording.h"
#include "ui/attribute_field.h"
#include "ui/controls.h"
#include "ui/paint_picker.h"
#include "ui/text_field.h"
#include "ui/text_panel.h"

#include <QSet>

namespace burin {
namespace {

QString nameOf(const Content& content) {
    return match(
        content, [](const Group&) { return Inspector::tr("Group"); },
        [](const Line&) { return Inspector::tr("Line"); }, [](const Arc&) { return Inspector::tr("Arc"); },
        [](const Polygon& polygon) {
            return polygon.closed ? Inspector::tr("Polygon") : Inspector::tr("Polyline");
        },
        [](const Rectangle&) { return Inspector::tr("Rectangle"); },
        [](const Ellipse&) { return Inspector::tr("Ellipse"); },
        [](const Shared<Path>&) { return Inspector::tr("Path"); },
        [](const Text&) { return Inspector::tr("Text"); });
}

/// Two short sets of choices fit side by side.
bool shareRow(const Attribute& first, const Attribute& second) {
    const auto isShort = [](const Attribute& attribute) {
        return attribute.kind == Attribute::Kind::Choice && attribute.choices.size() <= 3;
    };
    return first.section == second.section && isShort(first) && isShort(second);
}

} // namespace

class Inspector::Section : public QFrame {
public:
    explicit Section(const QString& text) : title(newLabel(text, "title")), note(newLabel()) {
        setProperty("role", "section");
        QHBoxLayout* heading = newRow(nullptr, {0, 0, 0, 2});
        newColumn(this, {kPanelMargin, 9, kPanelMargin, 11}, 4)->addLayout(heading);
        heading->addWidget(title, 1);
        heading->addWidget(note);
    }

    template <class Fields = std::initializer_list<QWidget*>>
    QWidget* addRow(const QString& caption, const Fields& fields) {
        auto* widget = new QWidget;
        layout()->addWidget(widget);
        QHBoxLayout* row = newRow(widget);
        QLabel* label = newLabel(caption);
        label->setFixedWidth(kCaptionWidth);
        label->setWordWrap(label->fontMetrics().horizontalAdvance(caption) > kCaptionWidth + kGap);
        row->addWidget(label);
        label->setHidden(caption.isEmpty());
        for (QWidget* field : fields)
            row->addWidget(field, 1);
        return widget;
    }

    QLabel* title;
    QLabel* note;
};

Inspector::Inspector(Editor& editor) : m_editor(editor) {
    setObjectName("inspector");
    setFocusPolicy(Qt::NoFocus);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* content = new QWidget;
    QVBoxLayout* column = newColumn(content, {}, 0);
    setWidget(content);
    addAttributes();
    addPage();
    column->addStretch();
}

Inspector::Section* Inspector::addSection(const QString& title) {
    auto* section = new Section(title);
    widget()->layout()->addWidget(section);
    return section;
}

void Inspector::addAttributes() {
    m_heading = addSection({});
    m_heading->title->setObjectName("inspectorTitle");
    std::map<Attribute::Section, Section*> sections{{Attribute::Section::Object, m_heading}};
    // It shows only for a text, whose font should need no scrolling to.
    m_text = addSection(sectionTitle(Attribute::Section::Text));
    m_textPanel = new TextPanel(m_editor);
    m_text->layout()->addWidget(m_textPanel);
    for (auto rest = attributes(); rest.front().section != Attribute::Section::Text;) {
        const Attribute& first = rest.front();
        Section*& section = sections[first.section];
        if (!section)
            section = addSection(sectionTitle(first.section));
        std::vector fields{AttributeField::create(m_editor, first)};
        QString caption = first.kind == Attribute::Kind::Paint ? QString() : translated(first.label);
        if (rest.size() > 1 && shareRow(first, rest[1])) {
            fields.push_back(AttributeField::create(m_editor, rest[1]));
            caption = tr("%1, %2").arg(caption, QLocale().toLower(translated(rest[1].label)));
        }
        rest = rest.subspan(fields.size());
        m_rows.push_back({section, section->addRow(caption, fields), fields});
    }
}

void Inspector::addPage() {
    const auto sideField = [this](double Vec2::* side, const QString& prefix) {
        auto* field = new NumberField(Measure::Length, 1, limits::kLength, prefix);
        const auto resized = [this, side](double length) {
            Document document = m_editor.document();
            document.page.size.*side = length;
            return document;
        };
        connect(field, &NumberField::previewed, this,
                [this, resized](double length) { m_editor.preview(resized(length)); });
        connect(field, &NumberField::entered, this, [this, resized](double length, MergeToken token) {
            m_editor.apply(tr("Resize page"), resized(length), token);
        });
        connect(field, &NumberField::abandoned, &m_editor, &Editor::dropPreview);
        return field;
    };
    m_pageWidth = sideField(&Vec2::x, tr("W"));
    m_pageHeight = sideField(&Vec2::y, tr("H"));
    describe(m_pageWidth, "page-width", tr("Page width"));
    describe(m_pageHeight, "page-height", tr("Page height"));
    m_pageColor = new PaintPicker("page", tr("Page"), PaintPicker::Form::ColorOnly);
    connect(m_pageColor, &PaintPicker::picked, this, [this](const Paint& paint, MergeToken token) {
        Document document = m_editor.document();
        document.page.color = std::get<Color>(paint);
        m_editor.apply(tr("Change page colour"), std::move(document), token);
    });

    m_page = addSection(tr("Page"));
    m_page->addRow(tr("Size"), {m_pageWidth, m_pageHeight});
    m_page->addRow(tr("Colour"), {m_pageColor});
}

void Inspector::refresh(const Readings& readings) {
    QSet<Section*> used;
    for (const Row& row : m_rows) {
        bool applies = false;
        for (AttributeField* field : row.fields)
            applies |= field->refresh(readings);
        row.widget->setVisible(applies);
        if (applies)
            used.insert(row.section);
    }
    for (const Row& row : m_rows)
        row.section->setVisible(used.contains(row.section));
    m_text->setVisible(m_textPanel->refresh(readings));

    const Page& page = m_editor.document().page;
    m_page->setVisible(m_editor.selection().isEmpty());
    m_pageWidth->setValue(page.size.x);
    m_pageHeight->setValue(page.size.y);
    // A clear page that is given some alpha should turn white, not black.
    m_pageColor->setPaint(page.color == kTransparent ? kWhite.faded(0) : page.color);
    refreshHeading();
}

void Inspector::refreshHeading() {
    const Selection& selection = m_editor.selection();
    if (selection.isEmpty()) {
        m_heading->title->setText(tr("New objects"));
        m_heading->note->setText(tr("Nothing selected"));
        return;
    }
    m_heading->title->setText(selection.size() == 1
                                  ? nameOf(burin::find(m_editor.document(), *selection.begin())->content)
                                  : tr("%L1 objects").arg(selection.size()));
    const Rect bounds = m_editor.selectionBounds();
    const auto side = [](double length) { return spelled(std::round(length * 10) / 10, Measure::Number); };
    m_heading->note->setText(bounds.isNull() ? QString()
                                             : tr("%1 × %2 px").arg(side(bounds.width()), side(bounds.height())));
}

} // namespace burin
