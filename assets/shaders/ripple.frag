#version 330
// Cloth and hair ripple. Every stamp pays for this in software, so the wave is a parabola and no sine.

uniform sampler2D atlas;

in vec2 uv;
in vec4 paint;
in vec4 spot;
flat in vec4 ripple;

out vec4 colour;

void main() {
    float far = length(spot.zw), turn = fract(far * 0.637 + ripple.y) * 2.0 - 1.0;
    float across = clamp(uv.x + ripple.x * far * turn * (abs(turn) - 1.0), ripple.z, ripple.w);
    colour = texture(atlas, vec2(across, uv.y)) * paint;
}
