#version 330
// One speck in the air for each instance. Its whole flight follows from its number and the time.

uniform float time;
uniform vec2 shift;     // of the nearest plane
uniform vec2 size;      // along its flight, and across
uniform vec2 velocity;

in vec2 corner;
out vec2 offset;
out float strength;

const vec2 SCREEN = vec2(1280.0, 720.0);
const vec2 MARGIN = vec2(60.0);

void main() {
    vec4 chance = fract(sin((float(gl_InstanceID) + 1.0) * vec4(12.9898, 78.233, 37.719, 53.157)) * 437.5853);
    float nearness = 0.45 + 0.75 * chance.z * chance.z;
    vec2 wander = 22.0 * sin(time * (0.25 + 0.5 * chance.wz) + chance.xy * 40.0);
    vec2 field = SCREEN + 2.0 * MARGIN;
    vec2 at = mod(chance.xy * field + (velocity * time + wander - shift) * nearness, field) - MARGIN;

    offset = corner * 2.0 - 1.0;
    vec2 along = normalize(velocity + vec2(0.001, 0.0));
    at += (along * offset.x * size.x + vec2(-along.y, along.x) * offset.y * size.y) * nearness;
    strength = smoothstep(-0.5, 0.9, sin(time * (0.5 + chance.w) + chance.x * 60.0));
    gl_Position = vec4(at.x / SCREEN.x * 2.0 - 1.0, 1.0 - at.y / SCREEN.y * 2.0, 0.0, 1.0);
}
