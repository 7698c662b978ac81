#pragma once

#include "bench/workload.h"

#include <QImage>

namespace burin::bench {

/// A renderer that is ready to draw one workload, again and again.
class Drawer {
public:
    virtual ~Drawer() = default;

    /// Clears the frame and draws all of it, from paths. This is what is timed.
    virtual void draw() = 0;

    virtual const QImage& picture() const = 0;
};

using DrawerPtr = std::unique_ptr<Drawer>;

struct Contender {
    QString name;
    int threads = 1;
    DrawerPtr (*prepare)(const Workload&, int threads) = nullptr;
};

/// The first is the one whose picture the others are compared with.
std::vector<Contender> contenders();

QImage blankFrame();

DrawerPtr prepareQPainter(const Workload& workload, int threads);
DrawerPtr prepareCairo(const Workload& workload, int threads);
DrawerPtr prepareAgg(const Workload& workload, int threads);
DrawerPtr prepareBlend2d(const Workload& workload, int threads);

} // namespace burin::bench
