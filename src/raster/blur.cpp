#include "raster/blur.h"

#include <numeric>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "raster/blur.cpp"
#include <hwy/foreach_target.h>

#include "raster/light-inl.h"

HWY_BEFORE_NAMESPACE();
namespace burin::raster::HWY_NAMESPACE {
namespace {

/// From the middle outwards.
std::vector<float> weightsFor(double deviation) {
    std::vector<float> weights{1};
    for (int i = 1; i < kBlurReach * deviation + 0.5; ++i)
        weights.push_back(static_cast<float>(std::exp(-0.5 * i * i / (deviation * deviation))));
    const float total = 2 * std::reduce(weights.begin(), weights.end()) - 1;
    for (float& weight : weights)
        weight /= total;
    return weights;
}

/// The weighted sum of `at(offset)` over the offsets on either side.
HWY_INLINE Floats convolve(const std::vector<float>& weights, auto at) {
    Floats sum = at(0) * splat(weights[0]);
    for (int i = 1; i < std::ssize(weights); ++i)
        sum += (at(-i) + at(i)) * splat(weights[i]);
    return sum;
}

/// Blurs each row across as it is needed, and keeps only those that the row being written reaches.
class Blurrer {
public:
    Blurrer(const Pixmap& source, const BlurPass& pass)
        : m_source(source), m_pass(pass), m_across(weightsFor(pass.deviation.x)),
          m_down(weightsFor(pass.deviation.y)), m_firstChannel(pass.tint ? 3 : 0),
          m_margin(static_cast<int>(m_across.size())), m_width((source.width + 15) & -16), m_pixels(m_width),
          m_planes(4 * (m_width + 2 * m_margin)), m_ring(2 * m_down.size() - 1, std::vector<float>(4 * m_width)) {}

    void run(Pixmap& target, int top, int bottom) {
        const int reach = static_cast<int>(m_down.size()) - 1;
        for (int y = top - reach; y < bottom + reach; ++y) {
            std::ranges::rotate(m_ring, m_ring.begin() + 1);
            if (y >= 0 && y < m_source.height)
                blurAcross(y, m_ring.back().data());
            else
                std::ranges::fill(m_ring.back(), 0);
            if (y - reach >= top) {
                blurDown(&m_ring[reach]);
                std::copy_n(m_pixels.begin(), target.width,
                            &target.pixels[std::size_t{1} * (y - reach) * target.width]);
            }
        }
    }

private:
    void blurAcross(int y, float* out) {
        const auto plane = [&](int c) { return &m_planes[c * (m_width + 2 * m_margin) + m_margin]; };
        std::fill(
            std::copy_n(&m_source.pixels[std::size_t{1} * y * m_source.width], m_source.width, m_pixels.begin()),
            m_pixels.end(), 0);
        for (int x = 0; x < m_width; x += kLanes) {
            const Words pixels = hn::LoadU(du, &m_pixels[x]);
            const Channels color = m_pass.isLinear ? Linear::of(pixels) : channelsOf(pixels);
            unrolled<4, 1>([&](int c) { hn::StoreU(color[c], df, plane(c) + x); });
        }
        for (int c = m_firstChannel; c < 4; ++c) {
            for (int x = 0; x < m_width; x += kLanes)
                hn::StoreU(convolve(m_across, [in = plane(c) + x](int i) { return hn::LoadU(df, in + i); }), df,
                           out + c * m_width + x);
        }
    }

    void blurDown(const std::vector<float>* middle) {
        for (int x = 0; x < m_width; x += kLanes) {
            Channels color = splat(rgbaOf(m_pass.tint.value_or(kBlack)));
            const Floats strength = color[3] * splat(1.f / 255);
            for (int c = m_firstChannel; c < 4; ++c)
                color[c] = convolve(m_down, [&](int i) { return hn::LoadU(df, &middle[i][c * m_width + x]); });
            color[3] *= strength;
            if (m_pass.tint)
                hn::StoreU(premultiplied(color), du, &m_pixels[x]);
            else
                hn::StoreU(m_pass.isLinear ? Linear::pixelsOf(color) : packed(color), du, &m_pixels[x]);
        }
    }

    const Pixmap& m_source;
    const BlurPass& m_pass;
    std::vector<float> m_across;
    std::vector<float> m_down;
    int m_firstChannel;
    int m_margin;
    int m_width; ///< In whole vectors.
    std::vector<Pixel> m_pixels;
    std::vector<float> m_planes; ///< One row, channel by channel, each with a blank margin.
    std::vector<std::vector<float>> m_ring;
};

void blurRows(const Pixmap& source, const BlurPass& pass, Pixmap& target, int top, int bottom) {
    Blurrer(source, pass).run(target, top, bottom);
}

} // namespace
} // namespace burin::raster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace burin::raster {

HWY_EXPORT(blurRows);

void blur(const Pixmap& source, const BlurPass& pass, Pixmap& target, int top, int bottom) {
    HWY_DYNAMIC_DISPATCH(blurRows)(source, pass, target, top, bottom);
}

} // namespace burin::raster
#endif
