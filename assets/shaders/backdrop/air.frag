#version 330
// All that is soft in a backdrop, at low resolution: far fog, near fog, the flicker of flames, and gloom.

uniform sampler2D noise;
uniform vec4 window;    // the part of the middle plane on show: left, top, width, height
uniform float time;
uniform float darkness; // 0 to 1
uniform float exposure;
uniform vec3 far_fog;   // height on the screen, depth, strength
uniform vec3 near_fog;
uniform float clear_right;
uniform vec4 lights[16]; // x, y, radius, strength
uniform int lit;

in vec2 uv;
out vec4 air;

float cloud(vec2 at) {
    return texture(noise, at).r;
}

// Two clouds that slide past each other, one bending the other, so that the fog curls as it goes.
float fog(vec2 at, vec3 band, float size, float speed) {
    vec2 p = at / vec2(size, size * 0.3);
    float swell = cloud(p * 0.6 + vec2(time * speed * 0.4, 0.37));
    float wisps = cloud(p + vec2(swell * 0.12 - time * speed, swell * 0.22));
    float away = (at.y - band.x) / band.y + (swell - 0.5) * 2.4;
    return smoothstep(0.36, 0.72, wisps * 0.65 + swell * 0.35) * exp(-away * away) * band.z;
}

void main() {
    vec2 at = window.xy + uv * window.zw;

    float glow = 0.0, flicker = 0.0;
    for (int i = 0; i < lit; i++) {
        vec4 light = lights[i];
        float phase = light.x * 0.37 + light.y * 0.11;
        float breath = 0.5 * sin(time * 2.3 + phase) + 0.5 * sin(time * 9.1 + phase * 2.0) * sin(time * 5.3 + phase);
        float reach = 1.0 - smoothstep(0.0, 1.0, distance(at, light.xy) / light.z);
        glow += reach * light.w;
        flicker += reach * light.w * breath;
    }

    // Darkness seeps in from the edges like ink, and flames hold it off.
    vec2 edge = uv - 0.5;
    float seep = cloud(uv * vec2(0.7, 0.45) + vec2(0.0, time * 0.008)) - 0.5;
    float rim = smoothstep(0.75 - 0.6 * darkness, 1.05 - 0.4 * darkness, length(edge) + seep * 0.5);
    float gloom = pow(darkness, 1.5) * (0.55 + 0.6 * rim) * (1.0 - 0.6 * min(glow, 1.0));

    float thickness = (1.0 + 0.4 * darkness) * (1.0 - clear_right * smoothstep(0.26, 0.46, uv.x));
    air = vec4(
        fog(at, far_fog, 2300.0, 0.0045) * thickness,
        fog(at + vec2(window.x * 0.3, 0.0), near_fog, 1700.0, -0.011) * thickness,
        (0.5 + 0.13 * clamp(flicker, -1.5, 1.5)) * exposure,
        gloom
    );
}
