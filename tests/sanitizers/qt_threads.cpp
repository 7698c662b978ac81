// Debian's Qt is not built for ThreadSanitizer, which therefore cannot see that handing work to a pool or to an
// event loop orders what came before. These stand in front of Qt's own functions, and tell it so.

#include <QCoreApplication>
#include <QThreadPool>

#include <dlfcn.h>

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming)
extern "C" void __tsan_acquire(void* address);
extern "C" void __tsan_release(void* address);
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)

namespace {

template <class Function>
Function* qtsOwn(const char* symbol) {
    return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, symbol));
}

class Job : public QRunnable {
public:
    Job(QThreadPool* pool, std::function<void()> work) : m_pool(pool), m_work(std::move(work)) {
        __tsan_release(this);
    }

    void run() override {
        __tsan_acquire(this);
        std::exchange(m_work, nullptr)();
        __tsan_release(m_pool);
    }

private:
    QThreadPool* m_pool;
    std::function<void()> m_work;
};

/// A call that is queued. Either thread may be the one to destroy it.
class Relay : public QtPrivate::QSlotObjectBase {
public:
    explicit Relay(QSlotObjectBase* slot) : QSlotObjectBase(serve), m_slot(slot) { __tsan_release(this); }

private:
    static void serve(int operation, QSlotObjectBase* base, QObject* receiver, void** arguments, bool*) {
        auto* relay = static_cast<Relay*>(base);
        __tsan_acquire(relay);
        if (operation == Call) {
            relay->m_slot->call(receiver, arguments);
            __tsan_release(relay);
        } else if (operation == Destroy) {
            relay->m_slot->destroyIfLastRef();
            delete relay;
        }
    }

    QSlotObjectBase* m_slot;
};

} // namespace

void QThreadPool::start(std::function<void()> functionToRun, int priority) {
    start(new Job(this, std::move(functionToRun)), priority);
}

bool QThreadPool::tryStart(std::function<void()> functionToRun) {
    auto* job = new Job(this, std::move(functionToRun));
    if (tryStart(job))
        return true;
    delete job;
    return false;
}

bool QThreadPool::waitForDone(int msecs) {
    const bool isDone = qtsOwn<bool(QThreadPool*, int)>("_ZN11QThreadPool11waitForDoneEi")(this, msecs);
    __tsan_acquire(this);
    return isDone;
}

bool QMetaObject::invokeMethodImpl(QObject* object, QtPrivate::QSlotObjectBase* slot, Qt::ConnectionType type,
                                   void* ret) {
    return qtsOwn<bool(QObject*, QtPrivate::QSlotObjectBase*, Qt::ConnectionType, void*)>(
        "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv")(
        object, new Relay(slot), type, ret);
}
