#version 330
// Fills the air texture, whose first row is the top of the screen.

in vec2 corner;
out vec2 uv;

void main() {
    uv = corner;
    gl_Position = vec4(corner * 2.0 - 1.0, 0.0, 1.0);
}
