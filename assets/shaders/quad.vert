#version 330
// One rectangle of the screen. `uv` runs from its top left corner.

uniform vec4 area;  // left, top, right, bottom, in clip space

in vec2 corner;
out vec2 uv;

void main() {
    uv = corner;
    gl_Position = vec4(mix(area.xy, area.zw, corner), 0.0, 1.0);
}
