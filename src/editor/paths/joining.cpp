#include "editor/paths/joining.h"

#include "geometry/box_tree.h"

namespace burin {
namespace {

constexpr std::size_t kNone = -1;

/// The ends of open strand i are numbered 2i and 2i + 1.
class Joiner {
public:
    Joiner(Figures& figures, double reach) : m_reach(reach) {
        for (Figure& figure : figures) {
            for (Strand& strand : figure.strands) {
                if (!strand.closed && strand.joints.size() > 1)
                    m_open.push_back({&figure, &strand});
            }
        }
        m_partners.assign(2 * m_open.size(), kNone);
        pairEnds();
    }

    /// Leaves each strand that has become part of another without joints.
    void run() {
        for (std::size_t i = 0; i < m_open.size(); ++i) {
            Strand& strand = *m_open[i].strand;
            if (strand.joints.empty())
                continue;
            lengthen(i, 2 * i + 1);
            if (!strand.closed && m_partners[2 * i] != kNone) {
                strand.reverse();
                lengthen(i, 2 * i);
                strand.reverse();
            }
        }
    }

private:
    struct Open {
        Figure* figure;
        Strand* strand;
    };

    void pairEnds() {
        std::vector<std::size_t> ends;
        std::vector<Rect> places;
        for (std::size_t end = 0; end < m_partners.size(); ++end) {
            const auto [figure, strand] = m_open[end / 2];
            if (const Joint& joint = end % 2 ? strand->joints.back() : strand->joints.front(); joint.isChosen) {
                ends.push_back(end);
                places.push_back(Rect().united(figure->toDocument(joint.position())));
            }
        }
        const BoxTree tree(places);
        for (std::size_t i = 0; i < ends.size(); ++i) {
            tree.forEachTouching(places[i].inflated(ends.size() == 2 ? Rect::kInfinity : m_reach),
                                 [&](std::size_t j) {
                                     if (j != i && m_partners[ends[i]] == kNone && m_partners[ends[j]] == kNone) {
                                         m_partners[ends[i]] = ends[j];
                                         m_partners[ends[j]] = ends[i];
                                     }
                                 });
        }
    }

    /// Adds to strand `owner`, whose last joint is `end`, all that follows from there.
    void lengthen(std::size_t owner, std::size_t end) {
        const auto [figure, strand] = m_open[owner];
        const auto reachTo = [&, figure = figure, strand = strand](Point point) {
            const Point last = strand->joints.back().position();
            if (length(figure->toDocument(point - last)) > m_reach)
                strand->extend(Segment::line(last, point));
            strand->joints.back().isChosen = true;
        };
        for (; m_partners[end] != kNone; end = m_partners[end] ^ 1) {
            const auto [itsFigure, other] = m_open[m_partners[end] / 2];
            if (other == strand) {
                reachTo(strand->joints[0].position());
                strand->closeOnStart();
                return;
            }
            if (m_partners[end] % 2)
                other->reverse();
            const bool sharesPlane = figure->toDocument == itsFigure->toDocument;
            const Path path =
                pathOfStrands({other, 1})
                    .transformed(sharesPlane ? Transform{} : figure->fromDocument * itsFigure->toDocument);
            other->joints.clear();
            reachTo(path.points().front());
            path.forEachSegment([strand = strand](const Segment& segment) { strand->extend(segment); });
        }
    }

    double m_reach;
    std::vector<Open> m_open;
    std::vector<std::size_t> m_partners;
};

} // namespace

void joinChosenEnds(Figures& figures, double reach) {
    Joiner(figures, reach).run();
    for (Figure& figure : figures)
        std::erase_if(figure.strands, [](const Strand& strand) { return strand.joints.empty(); });
}

} // namespace burin
