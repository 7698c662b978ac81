#include "editor/ready_scene.h"

#include "scene/build.h"

#include <QScopedValueRollback>

namespace burin {
namespace {

const ReadyScene*& offered() {
    thread_local const ReadyScene* ready = nullptr;
    return ready;
}

} // namespace

ReadyScene::ReadyScene(Document document, const scene::ItemPtr& previous)
    : m_document(std::move(document)), m_scene(scene::build(m_document, previous)) {}

void ReadyScene::offerDuring(const std::function<void()>& work) const {
    const QScopedValueRollback<const ReadyScene*> offer(offered(), this);
    work();
}

scene::ItemPtr ReadyScene::offeredFor(const Document& document) {
    const ReadyScene* ready = offered();
    const bool fits =
        ready && ready->m_document.layers == document.layers && ready->m_document.units == document.units;
    return fits ? ready->m_scene : nullptr;
}

} // namespace burin
