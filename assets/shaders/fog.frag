#version 330
// A backdrop with fog drifting over it, dimmed and reddened by darkness.
// It is one pass with two noise reads, since software rendering pays dearly for each full-screen layer.

uniform sampler2D picture;
uniform sampler2D noise;
uniform float time;
uniform float darkness;  // 0 to 1

in vec2 uv;
out vec4 colour;

const vec3 MIST = vec3(0.55, 0.59, 0.61);
const vec3 BLOOD = vec3(1.15, 0.55, 0.5);

void main() {
    float far = texture(noise, uv * vec2(0.45, 1.3) + vec2(time * 0.006, 0.0)).r;
    float near = texture(noise, uv * vec2(0.8, 2.1) - vec2(time * 0.013, far * 0.15)).r;
    float band = smoothstep(0.3, 0.62, uv.y) * (1.0 - smoothstep(0.62, 1.0, uv.y));
    float fog = smoothstep(0.35, 0.8, (far + near) * 0.5) * (0.04 + 0.26 * band);

    vec3 scene = mix(texture(picture, uv).rgb, MIST, fog);
    vec2 edge = uv - 0.5;
    float gloom = darkness * darkness * (0.3 + 1.6 * dot(edge, edge));
    colour = vec4(scene * mix(vec3(1.0), BLOOD * 0.8, min(gloom, 1.0)), 1.0);
}
