#version 330

uniform vec4 box;  // left, top, width, height, in shares of the screen

in vec2 corner;
out vec2 uv;

void main() {
    uv = corner;
    vec2 at = box.xy + corner * box.zw;
    gl_Position = vec4(at.x * 2.0 - 1.0, 1.0 - at.y * 2.0, 0.0, 1.0);
}
