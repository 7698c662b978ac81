#pragma once

#include "editor/state.h"
#include "exchange/export.h"

#include <QDialog>

class QLabel;
class QListWidget;

namespace burin {

class ExportPreview;
class InspectorSection;
class NumberField;
class PaintPicker;
class Segments;

/// What the user chose to export, and how.
struct ExportChoice {
    const ExportFormat* format = exportFormats().data();
    ExportOptions options;
    bool isOfSelection = false; ///< Otherwise `options.only` holds layers.
    bool areFrames = false;     ///< A numbered file for each frame. The format is then PNG.
    double time = 0;            ///< Of a still.

    /// Whether it holds the whole motion, where there is any.
    bool isFilm() const { return areFrames || format->canMove(); }

    /// With the time of a still. Vector formats are at true size.
    ExportOptions fittedOptions() const;
};

/// The choices of an export, beside a preview of it.
class ExportDialog : public QDialog {
    Q_OBJECT
public:
    ExportDialog(QWidget* parent, State state, ExportChoice last);

    const ExportChoice& choice() const { return m_choice; }
    /// For the document's own settings.
    const ColorReduction& colors() const { return m_state.document.colors; }
    const Animation& animation() const { return m_state.document.animation; }

private:
    /// Adds a row of buttons, named "export-" and their keys, after each click on which the dialog is refreshed.
    Segments* newSegments(const QList<std::pair<QString, QString>>& keysAndLabels,
                          const std::function<void(int)>& choose);

    InspectorSection* newFormatSection();
    void addFormatRow(InspectorSection& section, const QString& caption, ExportFormat::Kind kind);
    void addFilmRow(InspectorSection& section);
    InspectorSection* newMotionSection();
    InspectorSection* newContentSection();
    InspectorSection* newSizeSection();
    QLayout* newButtons();

    void chooseFormat(const ExportFormat& format, bool areFrames);
    void takeContent();
    void refresh();
    void refuse(const Error& error);
    Result<> showPage(VectorPage page);

    State m_state;
    ExportChoice m_choice;
    Result<VectorPage> m_page; ///< At true size, and kept since it is slow to make.
    bool m_moves = false;      ///< Something in the chosen content.

    ExportPreview* m_preview;
    std::vector<std::function<void()>> m_refreshers;
    QListWidget* m_layers = nullptr;
    std::array<NumberField*, 4> m_sizes{}; ///< By ExportOptions::Size::Measure.
    QLabel* m_trueSize = nullptr;
    QPushButton* m_export = nullptr;
};

} // namespace burin
