#version 330
// Fills the viewport, and finds each point on the three planes. A window is left, top, width, height.

uniform vec4 far_window;
uniform vec4 middle_window;
uniform vec4 near_window;

in vec2 corner;
out vec2 uv;
out vec2 on_far;
out vec2 on_middle;
out vec2 on_near;

void main() {
    uv = corner;
    on_far = far_window.xy + corner * far_window.zw;
    on_middle = middle_window.xy + corner * middle_window.zw;
    on_near = near_window.xy + corner * near_window.zw;
    gl_Position = vec4(corner.x * 2.0 - 1.0, 1.0 - corner.y * 2.0, 0.0, 1.0);
}
