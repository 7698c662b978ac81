#include "exchange/svg/tree.h"

#include "base/limits.h"
#include "base/progress.h"
#include "exchange/svg/values.h"
#include "storage/refusal.h"

#include <QBuffer>
#include <QHash>
#include <QStringEncoder>
#include <QXmlStreamReader>

#include <algorithm>

namespace burin::svg {
namespace {

constexpr Phrase kTooMuchEntityText =
    phrase("Svg", "the file's entities expand to more than the limit of %1 characters");

/// The usual prefix of a namespace: empty for SVG's own, and nothing for one that has no bearing on the picture.
using Namespace = std::optional<std::string_view>;

Namespace namespaceAt(QStringView uri) {
    if (uri.isEmpty() || uri == u"http://www.w3.org/2000/svg")
        return "";
    if (uri == u"http://www.w3.org/1999/xlink")
        return "xlink:";
    if (uri.endsWith(u"/namespaces/inkscape"))
        return "inkscape:";
    if (uri.endsWith(u"/sodipodi-0.dtd"))
        return "sodipodi:";
    return std::nullopt;
}

/// Where the markup starts. XML allows no white space before its declaration, but real files have it.
qsizetype markupStart(const QByteArray& bytes) {
    const qsizetype mark = bytes.startsWith("\xef\xbb\xbf") ? 3 : 0;
    const std::size_t start = std::string_view(bytes.constData(), bytes.size()).find_first_not_of(" \t\r\n", mark);
    return std::cmp_greater(start, mark) && std::cmp_less(start, bytes.size()) ? static_cast<qsizetype>(start) : 0;
}

} // namespace

/// Resolves prefixes itself, because Qt refuses one that is not declared, and many files never declare theirs.
class Tree::Parser {
public:
    Parser(Tree& tree, const QByteArray& bytes) : m_tree(tree), m_references(bytes.count('&')) {
        const qsizetype start = markupStart(bytes);
        m_skippedLines = QByteArrayView(bytes).first(start).count('\n');
        m_input.setData(bytes);
        m_input.open(QIODevice::ReadOnly);
        m_input.seek(start);
        m_xml.setDevice(&m_input);
        m_xml.setNamespaceProcessing(false);
        // Qt limits each reference but not their total, so each gets an equal share.
        m_xml.setEntityExpansionLimit(static_cast<int>(limits::kEntityText / (m_references + 1)));
    }

    void parse() {
        const Stage stage(static_cast<double>(m_input.size()));
        for (qint64 read = 0; !m_xml.atEnd();) {
            stage.advance(static_cast<double>(m_input.pos() - std::exchange(read, m_input.pos())));
            switch (m_xml.readNext()) {
            case QXmlStreamReader::StartElement: open(); break;
            case QXmlStreamReader::EndElement: close(); break;
            case QXmlStreamReader::Characters: addCharacters(); break;
            case QXmlStreamReader::DTD: checkEntities(); break;
            case QXmlStreamReader::EntityReference: m_tree.m_refersOutside = true; break;
            case QXmlStreamReader::ProcessingInstruction:
                m_tree.m_refersOutside |= m_xml.processingInstructionTarget() == u"xml-stylesheet";
                break;
            default: break;
            }
        }
        if (m_xml.error() == QXmlStreamReader::PrematureEndOfDocumentError && !m_open.empty())
            refuse({phrase("Svg", "the file ends before <%1> is closed"), m_open.back().name});
        if (m_xml.hasError())
            refuse({phrase("Svg", "this is not well-formed XML: %1"), m_xml.errorString()});
    }

private:
    struct OpenElement {
        std::string_view name;
        Element* element = nullptr; ///< Null for a foreign element, and for all within one.
        const Element* lastChild = nullptr;
        bool holdsText = false;
        std::vector<QString> declaredPrefixes;
    };

    [[noreturn]] void refuse(Message cause) const {
        throw Refusal(std::move(cause),
                      lineAndColumn(m_xml.lineNumber() + m_skippedLines, std::max(m_xml.columnNumber(), 1LL)));
    }

    /// Qt's limit misses entities that multiply and in the end stand for nothing, which cost only time.
    void checkEntities() const {
        auto expansions = static_cast<double>(m_references);
        for (const QXmlStreamEntityDeclaration& entity : m_xml.entityDeclarations())
            expansions *= static_cast<double>(std::max<qsizetype>(entity.value().count(u'&'), 1));
        if (expansions > limits::kEntityText)
            refuse({kTooMuchEntityText, limits::kEntityText});
    }

    /// A copy in UTF-8 that lasts as long as the tree.
    std::string_view keep(QStringView text, std::string_view prefix = {}) {
        m_scratch.resize(
            std::max<std::size_t>(m_scratch.size(), prefix.size() + m_toUtf8.requiredSpace(text.size())));
        const char* end = m_toUtf8.appendToBuffer(std::ranges::copy(prefix, m_scratch.data()).out, text);
        const std::size_t size = end - m_scratch.data();
        m_keptBytes += static_cast<qint64>(size);
        if (m_keptBytes > m_input.size() * 3 + limits::kEntityText)
            refuse({kTooMuchEntityText, limits::kEntityText});
        auto* copy = static_cast<char*>(m_tree.m_memory.allocate(size, 1));
        std::copy_n(m_scratch.data(), size, copy);
        return {copy, size};
    }

    Namespace namespaceOf(QStringView prefix) const {
        const auto found = m_namespaces.constFind(QString::fromRawData(prefix.data(), prefix.size()));
        return found == m_namespaces.cend() || found->empty() ? std::nullopt : found->back();
    }

    std::vector<QString> declarePrefixes(const QXmlStreamAttributes& attributes) {
        std::vector<QString> prefixes;
        for (const QXmlStreamAttribute& attribute : attributes) {
            const QStringView name = attribute.qualifiedName();
            if (name == u"xmlns" || name.startsWith(u"xmlns:")) {
                prefixes.push_back(name.mid(6).toString());
                m_namespaces[prefixes.back()].push_back(namespaceAt(attribute.value().trimmed()));
            }
        }
        return prefixes;
    }

    std::span<const Setting> keep(const QXmlStreamAttributes& attributes) {
        Setting* const first =
            std::pmr::polymorphic_allocator<Setting>(&m_tree.m_memory).allocate(attributes.size());
        Setting* last = first;
        for (const QXmlStreamAttribute& attribute : attributes) {
            const QStringView name = attribute.qualifiedName();
            const qsizetype colon = name.indexOf(u':');
            if (const Namespace space = colon < 0 ? "" : namespaceOf(name.first(colon)))
                std::construct_at(last++, Setting{keep(name.sliced(colon + 1), *space), keep(attribute.value())});
        }
        return {first, last};
    }

    Element& add(Element element) {
        if (std::ssize(m_tree.m_elements) >= limits::kElements)
            refuse({phrase("Svg", "the file has more than the limit of %1 elements"), limits::kElements});
        Element& added = m_tree.m_elements.emplace_back(std::move(element));
        if (!m_open.empty()) {
            added.parent = m_open.back().element;
            m_open.back().element->children.push_back(&added);
            if (!added.tag.empty())
                added.previous = std::exchange(m_open.back().lastChild, &added);
            if (added.previous)
                added.previous->isLast = false;
        }
        return added;
    }

    void open() {
        if (std::ssize(m_open) >= limits::kNesting)
            refuse({kTooDeep, limits::kNesting});
        const QXmlStreamAttributes attributes = m_xml.attributes();
        const QStringView name = m_xml.qualifiedName();
        OpenElement opened{.name = keep(name), .declaredPrefixes = declarePrefixes(attributes)};
        const std::string_view tag = opened.name.substr(opened.name.find(':') + 1);
        const bool isSvg = namespaceOf(name.first(std::max<qsizetype>(name.indexOf(u':'), 0))) == "";

        if (m_open.empty() && tag != "svg")
            refuse({phrase("Svg", "this is not an SVG file: it starts with <%1>"), opened.name});
        if (m_open.empty() && !isSvg)
            refuse(phrase("Svg", "the namespace of <svg> is not http://www.w3.org/2000/svg"));
        if (isSvg && (m_open.empty() || m_open.back().element)) {
            opened.element = &add({.tag = tag, .attributes = keep(attributes)});
            opened.holdsText = tag == "text" || tag == "flowRoot" || tag == "style" ||
                               (!m_open.empty() && m_open.back().holdsText);
        }
        m_open.push_back(std::move(opened));
    }

    void close() {
        for (const QString& prefix : m_open.back().declaredPrefixes)
            m_namespaces[prefix].pop_back();
        m_open.pop_back();
    }

    void addCharacters() {
        if (!m_open.empty() && m_open.back().holdsText)
            add({.characters = keep(m_xml.text())});
    }

    Tree& m_tree;
    qsizetype m_references;
    qsizetype m_skippedLines = 0;
    qint64 m_keptBytes = 0;
    QBuffer m_input;
    QXmlStreamReader m_xml;
    QStringEncoder m_toUtf8{QStringEncoder::Utf8, QStringEncoder::Flag::Stateless};
    std::string m_scratch;
    std::vector<OpenElement> m_open;

    /// For each prefix, its meanings from the outermost to the innermost.
    QHash<QString, std::vector<Namespace>> m_namespaces{{"", {""}},
                                                        {"svg", {""}},
                                                        {"xml", {"xml:"}},
                                                        {"xlink", {"xlink:"}},
                                                        {"inkscape", {"inkscape:"}},
                                                        {"sodipodi", {"sodipodi:"}}};
};

std::optional<std::string_view> Element::attribute(std::string_view name) const {
    const auto found = std::ranges::find(attributes, name, &Setting::name);
    return found == attributes.end() ? std::nullopt : std::optional(found->value);
}

std::string_view Element::href() const {
    return trimmed(attribute("href").value_or(attribute("xlink:href").value_or("")));
}

Tree::Tree(const QByteArray& bytes) { Parser(*this, bytes).parse(); }

const Element* Tree::named(std::string_view address) const {
    if (!address.starts_with('#'))
        return nullptr;
    if (m_ids.empty()) {
        m_ids.emplace("", nullptr);
        for (const Element& element : m_elements)
            m_ids.try_emplace(element.attribute("id").value_or(""), &element);
    }
    auto found = m_ids.find(address.substr(1));
    if (found == m_ids.end())
        found = m_ids.find(
            QByteArray::fromPercentEncoding(QByteArrayView(address.substr(1)).toByteArray()).toStdString());
    return found == m_ids.end() ? nullptr : found->second;
}

} // namespace burin::svg
