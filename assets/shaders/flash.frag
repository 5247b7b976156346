#version 330
// The light of a blow: a core that dies at once, and a ragged ring that runs outwards.

uniform sampler2D noise;
uniform vec3 tint;
uniform float age;  // 0 to 1

in vec2 uv;
out vec4 colour;

void main() {
    vec2 offset = uv * 2.0 - 1.0;
    float reach = length(offset);
    float ragged = texture(noise, offset / max(reach, 0.001) * 0.6 + 0.5).r;
    float core = (1.0 - smoothstep(0.0, 0.3 + 0.6 * ragged, reach)) * pow(1.0 - age, 3.0);
    float ring = 1.0 - smoothstep(0.0, 0.1, abs(reach - sqrt(age) * (0.55 + 0.4 * ragged)));
    float light = (core * 1.2 + ring * 0.5 * (1.0 - age)) * (1.0 - smoothstep(0.85, 1.0, reach));
    colour = vec4(mix(tint, vec3(1.0), core * 0.7), min(light, 1.0));
}
