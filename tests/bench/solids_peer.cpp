#include "bench/solids_peer.h"

#define GL_GLEXT_PROTOTYPES
#include <GL/osmesa.h>

#include <QMatrix4x4>

namespace burin::bench {
namespace {

constexpr auto kVertexShader = R"(#version 330 core
uniform mat4 toViewer, toClip, forNormals;
uniform vec3 eye;
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 uv;
out vec3 toEye, outwards;
out vec2 place;
void main() {
    vec4 seen = toViewer * vec4(position, 1);
    toEye = eye - seen.xyz;
    outwards = mat3(forNormals) * normal;
    place = uv;
    gl_Position = toClip * seen;
})";

constexpr auto kFragmentShader = R"(#version 330 core
uniform sampler2D skin;
uniform vec3 toLight;
uniform vec4 finish;
in vec3 toEye, outwards;
in vec2 place;
out vec4 color;
void main() {
    vec3 n = normalize(outwards);
    float facing = max(dot(n, toLight), 0);
    float gleam = facing > 0 ? pow(max(dot(n, normalize(toLight + normalize(toEye))), 0), finish.w) : 0;
    color = vec4(texture(skin, place).rgb * (finish.x + finish.y * facing) + finish.z * gleam, 1);
})";

void require(bool holds, const char* what) {
    if (!holds)
        throw std::runtime_error(std::string("Mesa did not give ") + what);
}

/// Objects last as long as the context.
GLuint made(void (*generate)(GLsizei, GLuint*)) {
    GLuint name = 0;
    generate(1, &name);
    return name;
}

GLuint linkedProgram() {
    const GLuint program = glCreateProgram();
    for (const auto& [kind, source] :
         {std::pair(GL_VERTEX_SHADER, kVertexShader), std::pair(GL_FRAGMENT_SHADER, kFragmentShader)}) {
        const GLuint shader = glCreateShader(kind);
        glShaderSource(shader, 1, &source, nullptr);
        glCompileShader(shader);
        glAttachShader(program, shader);
    }
    glLinkProgram(program);
    GLint isLinked = 0;
    glGetProgramiv(program, GL_LINK_STATUS, &isLinked);
    require(isLinked != 0, "a program of these shaders");
    return program;
}

GLuint framebuffer(int samples, bool hasDepth) {
    const GLuint target = made(glGenFramebuffers);
    glBindFramebuffer(GL_FRAMEBUFFER, target);
    const auto attach = [&](GLenum attachment, GLenum format) {
        const GLuint buffer = made(glGenRenderbuffers);
        glBindRenderbuffer(GL_RENDERBUFFER, buffer);
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples > 1 ? samples : 0, format, kFrame.width(),
                                         kFrame.height());
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
    };
    attach(GL_COLOR_ATTACHMENT0, GL_RGBA8);
    if (hasDepth)
        attach(GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24);
    GLint given = 0;
    glGetIntegerv(GL_SAMPLES, &given);
    require(glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE && std::max(given, 1) == samples,
            "a framebuffer with these samples");
    return target;
}

void upload(const mesh::Mesh& mesh) {
    using Vertex = mesh::Mesh::Vertex;
    glBindVertexArray(made(glGenVertexArrays));
    const GLuint vertices = made(glGenBuffers);
    glBindBuffer(GL_ARRAY_BUFFER, vertices);
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(mesh.vertices.size() * sizeof(Vertex)),
                 mesh.vertices.data(), GL_STATIC_DRAW);
    glBindVertexBuffer(0, vertices, 0, sizeof(Vertex));
    const auto attribute = [](GLuint index, GLint numbers, GLuint offset) {
        glEnableVertexAttribArray(index);
        glVertexAttribFormat(index, numbers, GL_FLOAT, GL_FALSE, offset);
        glVertexAttribBinding(index, 0);
    };
    attribute(0, 3, offsetof(Vertex, position));
    attribute(1, 3, offsetof(Vertex, normal));
    attribute(2, 2, offsetof(Vertex, uv));

    std::vector<GLuint> indexes;
    for (const mesh::Mesh::Triangle& triangle : mesh.triangles)
        indexes.insert(indexes.end(), triangle.vertices.begin(), triangle.vertices.end());
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, made(glGenBuffers));
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, static_cast<GLsizeiptr>(indexes.size() * sizeof(GLuint)), indexes.data(),
                 GL_STATIC_DRAW);
}

void upload(const Pixmap& texture) {
    glBindTexture(GL_TEXTURE_2D, made(glGenTextures));
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, texture.width, texture.height, 0, GL_BGRA, GL_UNSIGNED_BYTE,
                 texture.pixels.data());
    glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
}

/// From its rows.
QMatrix4x4 matrixOf(const std::array<double, 16>& numbers) {
    std::array<float, 16> narrow{};
    std::ranges::transform(numbers, narrow.begin(), [](double number) { return static_cast<float>(number); });
    return QMatrix4x4(narrow.data());
}

QMatrix4x4 matrixOf(const Transform3& t) {
    return matrixOf({t.x.x, t.y.x, t.z.x, t.origin.x, t.x.y, t.y.y, t.z.y, t.origin.y, t.x.z, t.y.z, t.z.z,
                     t.origin.z, 0, 0, 0, 1});
}

/// The picture comes out with its top row first, and so mirrored as OpenGL sees it.
QMatrix4x4 toClip(const mesh::World& world, const mesh::Sight& sight) {
    const Transform t = Transform::translation({-1, -1}) *
                        Transform{2.0 / kFrame.width(), 0, 0, 2.0 / kFrame.height(), 0, 0} * sight.toPixels;
    return matrixOf({t.a, t.c, 0, t.e, t.b, t.d, 0, t.f, 0, 0, 1, 0, 0, 0, 0, 1}) *
           matrixOf({1, 0, 0, 0, 0, -1, 0, 0, 0, 0, -0.5 / world.radius, 0, 0, 0, -1 / world.eyeDistance, 1});
}

void useProgramFor(const mesh::World& world, const mesh::Sight& sight) {
    const GLuint program = linkedProgram();
    glUseProgram(program);
    const auto at = [&](const char* name) { return glGetUniformLocation(program, name); };
    const mesh::Body& body = world.bodies.at(0);
    glUniformMatrix4fv(at("toViewer"), 1, GL_FALSE, matrixOf(body.transform).constData());
    glUniformMatrix4fv(at("forNormals"), 1, GL_FALSE, matrixOf(body.transform.forNormals()).constData());
    glUniformMatrix4fv(at("toClip"), 1, GL_FALSE, toClip(world, sight).constData());
    glUniform3fv(at("eye"), 1, narrowed({0, 0, world.eyeDistance}).data());
    glUniform3fv(at("toLight"), 1, narrowed(normalized(world.lights.at(0).position)).data());
    const auto [ambient, diffuse, specular, shininess] = body.materials.at(0).finish;
    glUniform4f(at("finish"), static_cast<float>(ambient), static_cast<float>(diffuse),
                static_cast<float>(specular), static_cast<float>(shininess));
}

class Peer final : public Drawer {
public:
    Peer(const mesh::World& world, const mesh::Sight& sight)
        : m_corners(static_cast<GLsizei>(3 * world.bodies.at(0).mesh->triangles.size())),
          m_drawn(framebuffer(sight.samples, true)),
          m_resolved(sight.samples > 1 ? framebuffer(1, false) : m_drawn) {
        const mesh::Body& body = world.bodies[0];
        upload(*body.mesh);
        upload(body.materials.at(0).texture->level(0));
        useProgramFor(world, sight);
        glViewport(0, 0, kFrame.width(), kFrame.height());
        glEnable(GL_DEPTH_TEST);
        glEnable(GL_CULL_FACE);
        glFrontFace(GL_CW);
        require(glGetError() == GL_NO_ERROR, "all that was asked of it");
    }

    void draw() override {
        glBindFramebuffer(GL_FRAMEBUFFER, m_drawn);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        glDrawElements(GL_TRIANGLES, m_corners, GL_UNSIGNED_INT, nullptr);
        if (m_resolved != m_drawn) {
            glBindFramebuffer(GL_DRAW_FRAMEBUFFER, m_resolved);
            glBlitFramebuffer(0, 0, kFrame.width(), kFrame.height(), 0, 0, kFrame.width(), kFrame.height(),
                              GL_COLOR_BUFFER_BIT, GL_NEAREST);
        }
        glFinish();
    }

    const QImage& picture() const override {
        glBindFramebuffer(GL_FRAMEBUFFER, m_resolved);
        glReadPixels(0, 0, kFrame.width(), kFrame.height(), GL_BGRA, GL_UNSIGNED_BYTE, m_picture.bits());
        return m_picture;
    }

private:
    GLsizei m_corners;
    GLuint m_drawn;
    GLuint m_resolved;
    mutable QImage m_picture = blankFrame();
};

} // namespace

Llvmpipe::Llvmpipe(int threads) {
    qputenv("GALLIUM_DRIVER", "llvmpipe");
    qputenv("LP_NUM_THREADS", QByteArray::number(threads));
    constexpr std::array kAttributes{
        OSMESA_PROFILE, OSMESA_CORE_PROFILE, OSMESA_CONTEXT_MAJOR_VERSION, 4, OSMESA_CONTEXT_MINOR_VERSION, 3, 0};
    m_context = OSMesaCreateContextAttribs(kAttributes.data(), nullptr);
    // Mesa copies its window at every flush, so that is one pixel.
    require(m_context && OSMesaMakeCurrent(m_context, &m_window, GL_UNSIGNED_BYTE, 1, 1), "a context");
    require(QByteArray(reinterpret_cast<const char*>(glGetString(GL_RENDERER))).startsWith("llvmpipe"), "llvmpipe");
}

Llvmpipe::~Llvmpipe() { OSMesaDestroyContext(m_context); }

DrawerPtr Llvmpipe::prepare(const mesh::World& world, const mesh::Sight& sight) const {
    require(OSMesaGetCurrentContext() == m_context, "its context to this thread");
    return std::make_unique<Peer>(world, sight);
}

} // namespace burin::bench
