#version 330
// One stamp: a picture, a letter, or a part of a figure. game/ui/gfx/stamps.py describes the attributes.
// Breathing, rocking and flicker are worked out here, so that an idle stamp never has to be described again.

uniform vec4 view;  // from the virtual screen to clip space: scale, then shift
uniform float time;
uniform float darkness;  // 0 to 1
uniform vec3 gloom;      // the colour of full darkness

in vec2 corner;
in vec4 rect, cell, joint, sine, cosine, sway;
in vec4 frame, tint, state, effect, accent, light;

out vec2 uv;
out vec4 paint;  // premultiplied
out vec4 spot;   // on the figure, then from the part's pivot
flat out vec4 ripple;  // reach, phase in turns, and the left and right of the cell
flat out vec4 veil;    // flash, mist, a seed, opacity
flat out vec3 mist_colour;

const float BREATH = 1.9;  // radians a second
const float FEET = 0.42;

vec2 times(vec2 a, vec2 b) {
    return vec2(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x);
}

void main() {
    float angle = state.x, phase = state.y, glow = state.z, flicker = state.w;
    float life = effect.z, beat = time * BREATH + phase;

    vec2 rest = rect.xy + rect.zw * corner;
    vec2 rocked = sin(beat) * (times(sine.xy, rest) + sine.zw) + cos(beat) * (times(cosine.xy, rest) + cosine.zw);
    vec2 posed = times(joint.xy, rest + life * rocked) + joint.zw;
    // A figure leans from its feet, and does not turn, so that the ground painted under it stays level.
    float lean = light.a;
    posed += vec2(sin(lean), 1.0 - cos(lean)) * (FEET - posed.y);
    posed.y += life * sin(beat) * (0.016 * (posed.y - FEET) - 0.003);
    posed.y -= effect.y * effect.y * 0.3 * (0.5 - posed.y) * life;
    vec2 placed = frame.xy + times(vec2(cos(angle), sin(angle)), posed * frame.zw);
    gl_Position = vec4(placed * view.xy + view.zw, 0.0, 1.0);

    float flame = sin(time * 9.0 + phase * 2.1) * sin(time * 3.7 + phase) + 0.35 * sin(time * 23.0 + phase * 5.0);
    float alpha = clamp(tint.a * (1.0 + flicker * flame), 0.0, 1.0);
    // Candles stand at a figure's feet, so their light falls off upwards.
    vec3 lit = 1.0 + light.rgb / 255.0 * (0.5 + posed.y) * (1.0 + 0.22 * flame);
    lit *= mix(vec3(1.0), gloom, darkness * darkness);
    paint = vec4(tint.rgb / 255.0 * lit, 1.0 - glow) * alpha;

    uv = cell.xy + cell.zw * corner;
    spot = vec4(posed, (rest - sway.xy) * 2.5);
    ripple = vec4(4.0 * sway.z * life * cell.z / rect.z, (sway.w - beat * effect.w) / 6.2832, cell.x, cell.x + cell.z);
    veil = vec4(effect.xy, phase, alpha);
    mist_colour = accent.rgb / 255.0;
}
