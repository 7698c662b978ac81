#include "exchange/gzip.h"

#include "base/limits.h"
#include "storage/refusal.h"

#include <QtEndian>

#include <libdeflate.h>

#include <memory>

namespace burin {

QByteArray gunzipped(const QByteArray& bytes) {
    constexpr Phrase kDamaged = phrase("File", "the compressed data is damaged or cut short");
    constexpr qint64 kBestRatio = 1032;
    // The file ends with its inflated size.
    const qint64 size = bytes.size() < 4 ? 0 : qFromLittleEndian<quint32>(bytes.constEnd() - 4);
    if (size > kBestRatio * bytes.size())
        throw Refusal(kDamaged);
    if (size > limits::kFileBytes)
        throw Refusal(
            {phrase("File", "the file inflates to more than the limit of %1 MiB"), limits::kFileBytes >> 20});
    const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)> inflater(
        libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
    if (!inflater)
        throw Refusal(kOutOfMemory);
    QByteArray inflated(size, Qt::Uninitialized);
    if (libdeflate_gzip_decompress(inflater.get(), bytes.constData(), bytes.size(), inflated.data(), size,
                                   nullptr) != LIBDEFLATE_SUCCESS)
        throw Refusal(kDamaged);
    return inflated;
}

} // namespace burin
