#include "bench/typing.h"

#include "editor/commands.h"
#include "render/viewport.h"

#include <QCoreApplication>
#include <QElapsedTimer>

namespace burin::bench {
namespace {

constexpr qsizetype kCharacters = 5000;
constexpr int kKeystrokes = 60;

Node longText(const QString& sentence) {
    const Style style{.fill = {kBlack},
                      .font = {"DejaVu Sans", 13},
                      .typesetting = {.alignment = TextAlignment::Justified, .wrapWidth = 900}};
    Node node{Text{sentence.repeated(kCharacters / sentence.size() + 1).first(kCharacters), {20, 20}}, style};
    const std::vector<StyleChange> changes{
        [](Style& s) { s.font.weight = 700; }, [](Style& s) { s.font.isItalic = true; },
        [](Style& s) { s.font.isUnderlined = true; }, [](Style& s) { s.fill.paint = Color{200, 30, 30}; }};
    for (qsizetype at = 50; at < kCharacters; at += 100)
        restyleCharacters(node, at, at + 20, changes[at / 100 % changes.size()]);
    return node;
}

/// In milliseconds, ascending.
std::vector<double> keystrokesIn(const Node& text) {
    Editor editor;
    editor.apply({}, withObject(editor.committed(), text));
    editor.setTool("text");
    editor.tool().press({{100, 16}});
    Viewport viewport;
    const auto settle = [&] {
        // What the window asks for after each change.
        shownAttributes(editor);
        editor.selectionBounds();
        editor.tool().furniture();
        viewport.show({.scene = editor.scene(),
                       .size = {1920, 1080},
                       .page = editor.document().page.rect(),
                       .paper = kWhite});
        while (!viewport.isSettled())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    };
    settle();

    std::vector<double> times;
    for (int i = 0; i < kKeystrokes; ++i) {
        QElapsedTimer timer;
        timer.start();
        editor.tool().keyPress({QEvent::KeyPress, Qt::Key_unknown, {}, i % 6 == 5 ? " " : "n"});
        settle();
        times.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
    }
    std::ranges::sort(times);
    return times;
}

} // namespace

QString typingReport() {
    QString report;
    for (const auto& [name, sentence] : {std::pair("Latin", "The engraver's first proof shows every fine line. "),
                                         {"Chinese", "雕刻师的第一张样张显示出每一条细线，"}}) {
        const std::vector times = keystrokesIn(longText(sentence));
        report += QString("Typing in %1 %2 characters, key to settled picture: median %3 ms, worst %4 ms\n")
                      .arg(kCharacters)
                      .arg(name)
                      .arg(times[times.size() / 2], 0, 'f', 1)
                      .arg(times.back(), 0, 'f', 1);
    }
    return report;
}

} // namespace burin::bench
